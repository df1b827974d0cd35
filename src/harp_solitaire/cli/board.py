"""A position, drawn for a terminal."""

from collections.abc import Iterable
from itertools import zip_longest

from rich import box
from rich.console import Group
from rich.panel import Panel
from rich.text import Text

from ..engine import GAMES, HIDDEN, Game
from ..engine.cards import Card, Pile, is_red, label
from ..engine.house import house_rules_line

# A terminal's theme can change colours 0 to 15, so these come from the other 240.
_FELT = "color(230) on color(22)"
_LABEL = "color(151)"
_BACK, _REVEALED = "color(111) on color(25)", "color(231) on color(25)"
_RED, _BLACK = "bold color(160) on color(231)", "bold color(16) on color(231)"


def board(game: Game, *, reveal: bool = False) -> Panel:
    """The table as the player sees it. With `reveal`, face-down cards show too, in lower case."""
    table = game.position if reveal else game.view
    rules = table.rules
    passes = f"Pass {table.pass_number}" + (f" of {rules.passes}" if rules.passes else "")
    piles = Text("  ").join(
        [
            _counted("Stock", table.stock, (HIDDEN,) if table.stock else ()),
            _counted("Waste", table.waste, table.waste[-rules.draw_in(table.pass_number) :]),
            *([_counted("Reserve", table.reserve, table.reserve[-1:])] if rules.reserve else []),
        ]
    )
    columns = [
        [_card(card, down=index < down) for index, card in enumerate(column)] or [_card(None)]
        for column, down in zip(table.columns, table.face_down, strict=True)
    ]
    lines = [
        piles,
        Text(),
        _names(f"f{number}" for number in range(1, rules.foundations + 1)),
        _row(_card(pile[-1] if pile else None) for pile in table.foundations),
        Text(),
        _names(str(number) for number in range(1, rules.columns + 1)),
        *(_row(row) for row in zip_longest(*columns, fillvalue=Text("   "))),
    ]
    if reveal:
        lines += _listed("Stock, first drawn first", table.stock, rules.columns)
        lines += _listed("Reserve, top first", table.reserve[::-1], rules.columns)
    return Panel(
        Group(*lines),
        box.ROUNDED,
        title=Text(title(game), "bold"),
        subtitle=passes,
        style=_FELT,
        border_style=_LABEL,
        expand=False,
        padding=(1, 2),
    )


def title(game: Game) -> str:
    house = house_rules_line(game.rules)
    name = GAMES[game.rules.game].name + (f" ({house})" if house else "")
    return f"{name}, deal {game.number}" if game.number else name


def _card(card: Card | None, *, down: bool = False) -> Text:
    if card is None:
        return Text("[ ]", _LABEL)
    if card == HIDDEN:
        return Text("###", _BACK)
    if down:
        return Text(card.lower().replace("t", "10").rjust(3), _REVEALED)
    return Text(label(card).rjust(3), _RED if is_red(card) else _BLACK)


def _row(cells: Iterable[Text]) -> Text:
    return Text(" ", no_wrap=True).join(cells)


def _names(names: Iterable[str]) -> Text:
    return _row(Text(name.rjust(3), _LABEL) for name in names)


def _counted(name: str, pile: Pile, shown: Pile) -> Text:
    cards = [_card(card) for card in shown] or [_card(None)]
    return _row([Text(name, _LABEL), *cards, Text(str(len(pile)), _LABEL)])


def _listed(name: str, cards: Pile, width: int) -> list[Text]:
    rows = [_row(map(_card, cards[first : first + width])) for first in range(0, len(cards), width)]
    return [Text(), Text(name, _LABEL), *rows] if rows else []
