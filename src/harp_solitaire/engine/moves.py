"""Moves and their notation: `draw`, `redeal`, or `CARD:FROM-TO` as in `6H:w-3`."""

import re
from functools import lru_cache
from typing import NamedTuple

from ..messages import Message
from ..messages.indices import rank_of_index
from .cards import Card
from .errors import FormatError, quoted
from .normalize import plain


class Move(NamedTuple):
    """One move. `str(move)` is its notation.

    A pile is a column number, "w" (waste), "r" (reserve), or "f1", "f2", ... (a foundation);
    a bare "f" is the leftmost foundation that serves. A draw or a redeal has no card.
    """

    card: Card
    source: str
    target: str

    def __str__(self) -> str:
        if self.card:
            return f"{self.card}:{self.source}-{self.target}"
        return "draw" if self == DRAW else "redeal"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"

    @staticmethod
    def parse(text: str) -> "Move":
        """Read a move, as the engine writes it or as people type it: `10♥:W→3`."""
        move = _parse(text) if isinstance(text, str) and len(text) <= 80 else None
        if move is None:
            raise FormatError(Message("notation.not_a_move", given=quoted(text)))
        return move


DRAW = Move("", "stock", "w")
REDEAL = Move("", "w", "stock")

_SUITS = str.maketrans("♣♧♠♤♥♡♦♢", "CCSSHHDD")
_CARD = r"(10|[2-9atjqk])\s?([cshd♣♧♠♤♥♡♦♢])"
_OTHER_CARD = re.compile(r"([^\W\d_]{1,2})\s?([♣♧♠♤♥♡♦♢])")
_PILE = r"(f?[0-9]{1,2}|[wrf])"
_DASH = r"[-=>\u2010-\u2015\u2190-\u21ff\u2212\u2794-\u27bf\u27f0-\u27ff\u2900-\u297f\u2b00-\u2bff]"

MOVE_PATTERN = re.compile(
    rf"(draw|redeal)|{_CARD}\s{{0,3}}:\s{{0,3}}{_PILE}\s{{0,3}}{_DASH}{{1,3}}\s{{0,3}}{_PILE}"
)
"""Finds a move in text that has been through `plain`."""


def parse_card(text: object) -> Card:
    """Another language's letter, as in "D♥", needs a suit sign. Suits' letters are ambiguous."""
    typed = plain(text).strip() if isinstance(text, str) else ""
    if found := re.fullmatch(_CARD, typed):
        return _card(*found.groups())
    if (found := _OTHER_CARD.fullmatch(typed)) and (rank := rank_of_index(found[1])):
        return _card(rank, found[2])
    raise FormatError(Message("notation.not_a_card", given=quoted(text)))


def _card(rank: str, suit: str) -> Card:
    return (rank.replace("10", "t") + suit.translate(_SUITS)).upper()


@lru_cache(maxsize=8192)
def _parse(text: str) -> Move | None:
    found = MOVE_PATTERN.fullmatch(plain(text).strip())
    if found is None:
        return None
    word, rank, suit, *piles = found.groups()
    if word:
        return DRAW if word == "draw" else REDEAL
    return Move(_card(rank, suit), *(re.sub(r"0(?=\d)", "", pile) for pile in piles))
