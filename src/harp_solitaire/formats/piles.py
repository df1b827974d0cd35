"""Piles as text boards and other programs write them, and a position made from those."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..engine import HIDDEN, FormatError, Position, Rules
from ..engine.cards import RANKS, Card, shifted
from ..engine.errors import quoted
from ..engine.house import house_rules
from ..engine.moves import parse_card
from ..messages import Message
from .positions import MOST_CARDS, read_position

_WORD = re.compile(
    r"(?P<count>[0-9]{1,3})\s?(?:unseen|hidden|(?:face[ -]?)?down)(?!\w)"
    r"|(?P<unseen><?(?:\?{1,2}|xx)>?)(?![^\s,;])"
    r"|<\s?(?P<down>[^<>]{2,4}?)\s?>"
    r"|(?P<empty>[-–—]+|empty|none)(?![^\s,;])"
    r"|(?P<card>(?:10|[2-9atjqk]) [cshd♣♠♥♦](?![^\s,;])|[^\s,;]+)"
)


class Laid(NamedTuple):
    card: Card
    down: bool = False


def read_pile(text: str, empty: Sequence[Laid] = ()) -> list[Laid]:
    """Reads "7H", a face-down "<7H>", "??" and "3 unseen". A dash reads as `empty`."""
    pile: list[Laid] = []
    for word in _WORD.finditer(text):
        if word["count"] or word["unseen"]:
            pile += [Laid(HIDDEN, down=True)] * int(word["count"] or 1)
        elif word["empty"]:
            pile += empty
        elif word[0].isdigit():
            raise FormatError(Message("boards.bare_count", given=quoted(word[0])))
        else:
            pile.append(Laid(parse_card(word["down"] or word["card"]), bool(word["down"])))
        if len(pile) > MOST_CARDS:
            raise FormatError(Message("boards.pile_too_long", given=quoted(text)))
    return pile


def cards_of(pile: Sequence[Laid]) -> list[Card]:
    return [card for card, _ in pile]


def foundation_to(top: Card, base_rank: str) -> list[Card]:
    if top == HIDDEN:
        return [top]  # For `read_position` to refuse.
    height = (RANKS.index(top[0]) - RANKS.index(base_rank)) % 13 + 1
    return [shifted(base_rank, steps) + top[1] for steps in range(height)]


def position_of(rules: Rules, columns: Sequence[Sequence[Laid]], **piles: Any) -> Position:
    """`piles` are the other keys of a position's JSON form."""
    for number, column in enumerate(columns, 1):
        faces = [down for _, down in column]
        if faces != sorted(faces, reverse=True):
            raise FormatError(Message("boards.upside_down", column=number))
    return read_position(
        {
            "game": rules.game,
            "rules": house_rules(rules),
            "columns": [cards_of(column) for column in columns],
            "face_down": [sum(down for _, down in column) for column in columns],
            **piles,
        }
    )
