"""A table as a text board and as a picture. Both are drawn from its JSON form."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from ..messages import Message
from .cards import HIDDEN, SUIT_SIGNS, Card, is_red, label
from .house import house_rules_line, rules_for

_WIDTH, _HEIGHT, _GAP = 44, 60, 8
_DOWN_STEP, _UP_STEP = 6, 19
_COLUMNS_TOP = 2 * _HEIGHT + 3 * _GAP + 18


def board_text(table: Mapping[str, Any]) -> str:
    """Each pile is a line. A card that is known but face down is written like <7H>."""
    rules = rules_for(table["game"], table.get("rules"))
    house = house_rules_line(rules)
    tops = " ".join(pile[-1] if pile else "-" for pile in table["foundations"]).rstrip(" -")
    reserve = table["reserve"]
    lines = {
        "Game": rules.game,
        **({"Rules": house} if house else {}),
        "Pass": table["pass"],
        **({"Base": table["base_rank"]} if rules.wrap else {}),
        "Stock": _counted(table["stock"]),
        "Waste": " ".join(table["waste"]),
        **({"Reserve": _counted(reserve)} if rules.reserve else {}),
        "Foundations": tops,
    }
    for number, (column, down) in enumerate(zip(table["columns"], table["face_down"], strict=True)):
        under = (card if card == HIDDEN else f"<{card}>" for card in column[:down])
        lines[str(number + 1)] = " ".join([*under, *column[down:]])
    return "\n".join(f"{name}: {value or '-'}" for name, value in lines.items())


def _counted(pile: Sequence[Card]) -> str:
    runs = ((unseen, [*cards]) for unseen, cards in groupby(pile, HIDDEN.__eq__))
    return " ".join(f"{len(cards)} unseen" if unseen else " ".join(cards) for unseen, cards in runs)


def board_svg(table: Mapping[str, Any]) -> str:
    """The table as a player sees it, whatever else is known."""
    step, stock, reserve = _WIDTH + _GAP, table["stock"], table["reserve"]
    width = _GAP + step * max(len(table["columns"]), len(table["foundations"]), 6)
    piles = [[HIDDEN] * bool(stock), table["waste"], *[reserve] * bool(reserve)]
    parts = [_card(_GAP + step * i, _GAP, pile) for i, pile in enumerate(piles)]
    left = _GAP + step * len(piles)
    parts.append(_words(left, _GAP + 18, Message("pictures.pass", number=table["pass"])))
    parts.append(_words(left, _GAP + 38, Message("pictures.in_stock", cards=len(stock))))
    if reserve:
        parts.append(_words(left, _GAP + 58, Message("pictures.in_reserve", cards=len(reserve))))
    homes = enumerate(table["foundations"])
    parts += [_card(_GAP + step * i, _HEIGHT + 2 * _GAP, pile) for i, pile in homes]
    foot = _COLUMNS_TOP
    for i, (column, down) in enumerate(zip(table["columns"], table["face_down"], strict=True)):
        x = _GAP + step * i
        parts.append(_words(x + _WIDTH // 2, _COLUMNS_TOP - 6, str(i + 1), "middle"))
        for y, cards in _spread(column, down):
            parts.append(_card(x, y, cards))
            foot = max(foot, y)
    title = Message("pictures.table", game=table["game"])
    size = f'width="{width}" height="{foot + _HEIGHT + _GAP}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" role="img">'
        f'<title>{title}</title><rect {size} rx="10" fill="#17573f"/>'
        f"{''.join(parts)}</svg>"
    )


def _spread(column: Sequence[Card], down: int) -> Iterator[tuple[int, list[Card]]]:
    if not column:
        yield _COLUMNS_TOP, []
    for index, card in enumerate(column):
        drop = _DOWN_STEP * min(index, down) + _UP_STEP * max(index - down, 0)
        yield _COLUMNS_TOP + drop, [card if index >= down else HIDDEN]


def _card(x: int, y: int, pile: Sequence[Card]) -> str:
    """The top card of a pile, or the outline of an empty one."""
    shape = f'<rect x="{x}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}" rx="4"'
    if not pile:
        return f'{shape} fill="none" stroke="#5d977f"/>'
    if (card := pile[-1]) == HIDDEN:
        return f'{shape} fill="#24508f" stroke="#dfe7f5"/>'
    ink = f'fill="{"#c01f2a" if is_red(card) else "#1b1b1f"}"'
    corner = f'x="{x + 4}" y="{y + 15}" font-weight="bold"'
    middle = f'x="{x + _WIDTH // 2}" y="{y + _HEIGHT - 10}" text-anchor="middle"'
    return (
        f'{shape} fill="#fffdf6" stroke="#8a8677"/>'
        f'<text {corner} font-size="14" {ink}>{label(card)}</text>'
        f'<text {middle} font-size="28" {ink}>{SUIT_SIGNS[card[1]]}</text>'
    )


def _words(x: int, y: int, text: str, anchor: str = "start") -> str:
    return (
        f'<text x="{x}" y="{y}" font-size="13" text-anchor="{anchor}" fill="#d9eadf">{text}</text>'
    )
