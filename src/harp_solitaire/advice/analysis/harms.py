"""What moving a card spoils, where that can be seen on the table.

Each test gets the table, the move played and the coach's better line.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ...engine import DRAW, REDEAL, IllegalMoveError, Move, Position
from ...engine.cards import Card
from ...engine.move_queries import buries, footing, uncovers
from ...engine.position_queries import on_any_foundation, positions_along, unseen_showing
from ...messages import Message

Theme: TypeAlias = Literal["pin", "uncover", "stock", "space", "foundation", "wait", "order"]


class Harm(NamedTuple):
    theme: Theme
    text: Message


def harm_of(table: Position, played: Move, better: Sequence[Move]) -> Harm | None:
    """The first harm that fits. A draw has none."""
    harms = (harm(table, played, better) for harm in _HARMS if played.card)
    return next(filter(None, harms), None)


def from_the_waste(line: Sequence[Move]) -> list[Card]:
    """The cards that a line plays from the waste."""
    return [move.card for move in line if move.card and move.source == "w"]


def _takes_a_space(table: Position, played: Move, better: Sequence[Move]) -> Harm | None:
    if not _fills_a_space(table, played) or not all(table.after(played).columns):
        return None
    steps = zip(positions_along(table, better), better, strict=False)
    other = next((move for before, move in steps if _fills_a_space(before, move)), None)
    if other and other.card == played.card:
        return None
    if other:
        return Harm(
            "space", Message("harms.takes_wanted_space", card=played.card, rival=other.card)
        )
    return Harm("space", Message("harms.takes_space", card=played.card))


def _fills_a_space(table: Position, move: Move) -> bool:
    return move.target.isdigit() and not table.pile(move.target)


def _pins(table: Position, played: Move, better: Sequence[Move]) -> Harm | None:
    if not buries(table, played) or played in better:
        return None
    head, down = footing(table, played.target)
    card, column = played.card, int(played.target)
    if table.rules.is_open:
        under = table.pile(played.target)[down - 1]
        return Harm("pin", Message("harms.pins_open", card=card, under=under, column=column))
    if len(table.pile(played.target)) == down + 1:
        return Harm("pin", Message("harms.pins", card=card, pinned=head, count=down, column=column))
    run = len(table.after(played).pile(played.target)) - down
    return Harm("pin", Message("harms.lengthens", card=card, length=run, count=down, column=column))


def _blocks(table: Position, played: Move, better: Sequence[Move]) -> Harm | None:
    """The played move makes a move of the coach's line illegal."""
    card, source, target = played
    after = table.after(played)
    for move in better:
        if move.card == card:
            return None
        try:
            after = after.after(on_any_foundation(move))
        except IllegalMoveError:
            break
    else:
        return None
    if not move.card:
        return None  # The played card left the waste, so the line runs out of cards to draw.
    host = table.pile(target)[-1:] if target.isdigit() else ()
    if host and move.target == target and host[0] in table.rules.builds_on(move.card):
        return Harm("wait", Message("harms.takes_place", card=card, onto=host[0], rival=move.card))
    if host == (move.card,) and move.source == target:
        return Harm("pin", Message("harms.covers", card=card, covered=move.card))
    if move.target == source and card in table.rules.builds_on(move.card) and target[0] == "f":
        return Harm("foundation", Message("harms.is_needed", card=card, guest=move.card))
    return None


def _takes_the_last_place(table: Position, played: Move, _: Sequence[Move]) -> Harm | None:
    """Another card that covers face-down ones had the same place to go to, and now has none."""
    after = table.after(played)
    if not played.target.isdigit() or not table.pile(played.target) or unseen_showing(after):
        return None
    host = table.pile(played.target)[-1]
    for name, (column, down) in enumerate(zip(table.columns, table.face_down, strict=True), 1):
        for card in column[-1:] if down and str(name) != played.source else ():
            if host in table.rules.builds_on(card) and not _has_a_host(after, card):
                text = Message(
                    "harms.takes_last_place", card=played.card, rival=card, count=down, column=name
                )
                return Harm("wait", text)
    return None


def _has_a_host(table: Position, card: Card) -> bool:
    rules = table.rules
    return any(
        c[-1] in rules.builds_on(card) if c else rules.fills_space(card) for c in table.columns
    )


def _shifts_the_stock(table: Position, played: Move, better: Sequence[Move]) -> Harm | None:
    shifts = not table.last_pass and table.rules.draw_in(table.pass_number + 1) > 1
    if played.source != "w" or not shifts or not table.stock or better[0].card:
        return None
    missed = _turned_up(table) - _turned_up(table.after(played)) - {played.card}
    if card := next((card for card in from_the_waste(better) if card in missed), None):
        return Harm("stock", Message("harms.shifts_stock_past", card=played.card, missed=card))
    return Harm("stock", Message("harms.shifts_stock", card=played.card))


def _turned_up(table: Position) -> set[Card]:
    """The cards that come to the top of the waste by drawing alone, until the next pass ends."""
    tops, last = set[Card](), table.pass_number + 1
    while table.stock or (table.waste and table.pass_number < last):
        table = table.after(DRAW if table.stock else REDEAL)
        tops.update(table.waste[-1:])
    return tops


def _leaves_the_columns(table: Position, played: Move, better: Sequence[Move]) -> Harm | None:
    if played.target[0] != "f" or played.source[0] in "rw" or played.card[0] == table.base_rank:
        return None
    if any(move.card == played.card for move in better) or uncovers(table, played):
        return None
    return Harm("foundation", Message("harms.goes_up", card=played.card))


_HARMS: Sequence[Callable[[Position, Move, Sequence[Move]], Harm | None]] = (
    _takes_a_space,
    _pins,
    _blocks,
    _takes_the_last_place,
    _shifts_the_stock,
    _leaves_the_columns,
)
