"""Numbered deals. A number gives the same cards as in PySolFC, and that must never change."""

import random

from ..messages import Message
from .cards import DECK, RANKS, Card
from .errors import FormatError, quoted
from .normalize import whole_number
from .position import Position
from .rules import Rules

MAX_DEAL = 10**20 - 1
FIRST_LARGE_DEAL = 32000


def deal_number(number: object) -> int:
    """A deal number, from an int or from text such as "617" or "#617"."""
    value = whole_number(number.strip().removeprefix("#") if isinstance(number, str) else number)
    if value is None or not 1 <= value <= MAX_DEAL:
        raise FormatError(Message("notation.not_a_deal", given=quoted(number)))
    return value


def deal(rules: Rules, number: int) -> Position:
    """The opening position of a numbered deal."""
    return lay_out(rules, _shuffled(rules.decks, number))


def lay_out(rules: Rules, pack: list[Card]) -> Position:
    """Deals from the end of `pack`, taking the cards out of it. What is left is the stock."""
    foundations: list[tuple[Card, ...]] = [()] * rules.foundations
    if rules.wrap:
        foundations[0] = (pack.pop(),)
    reserve = tuple(pack.pop() for _ in range(rules.reserve))
    columns: list[list[Card]] = [[] for _ in range(rules.columns)]
    cuts = range(1, 1 if rules.reserve else rules.columns)
    rows = [columns[cut:] if rules.shape == "rising" else columns[:cut] for cut in cuts]
    leftwards = rules.decks == 1 or rules.reserve
    for row in [*rows, columns]:
        for column in reversed(row) if leftwards else row:
            column.append(pack.pop())
    return Position(
        rules,
        columns=tuple(map(tuple, columns)),
        face_down=tuple(0 if rules.is_open else len(column) - 1 for column in columns),
        stock=tuple(reversed(pack)),
        waste=(),
        reserve=reserve,
        foundations=tuple(foundations),
        base_rank=foundations[0][0][0] if rules.wrap else "A",
    )


def microsoft_deal(rules: Rules, number: int) -> Position:
    """The opening position of what PySolFC calls deal "ms" and this number."""
    return lay_out(rules, _shuffled_as_microsoft(rules.decks, number))


def _shuffled(decks: int, number: int) -> list[Card]:
    """The shuffled pack, to be dealt from its end."""
    if number < FIRST_LARGE_DEAL:
        return _shuffled_as_microsoft(decks, number)
    pack, twister = list(DECK * decks), random.Random(number)
    for size in range(len(pack), 1, -1):
        # Python promises that random() never changes; it makes no such promise for shuffle().
        pick = int(twister.random() * size)
        pack[size - 1], pack[pick] = pack[pick], pack[size - 1]
    return pack


def _shuffled_as_microsoft(decks: int, number: int) -> list[Card]:
    """Microsoft's generator has 31 bits. FreeCell Pro's two further ranges give it 33."""
    pack = [r + s for r in RANKS for s in "CDHS"] if decks == 1 else list(DECK * decks)
    seed = number % 2**32
    for size in range(len(pack), 1, -1):
        seed = (214013 * seed + 2531011) % 2**33
        if number < 2**32:
            pick = (seed >> 16 & 0x7FFF | 0x8000 * (number >= 2**31)) % size
        else:
            pick = ((seed >> 16 & 0xFFFF) + 1) % size
        pack[size - 1], pack[pick] = pack[pick], pack[size - 1]
    return pack
