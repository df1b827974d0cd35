"""The network's inputs: sparse binary features, each a row number of its weights.

No feature names a suit, a colour or a column, so what is learnt of one holds for all. A card's
**gap** is how many cards its foundation needs first. A talon card's **showings** are how many more
times drawing will bring it up; with none it is **dead**. A card's **hosts** are the cards it may be
built on. A run that cannot move whole **pins** the face-down cards under it. A card's
**way home** is 3 if the sweeps (see `sweeps`) get there, 2 if known cards could in some order, 1 if
that takes one more card, and otherwise 0.
"""

from math import prod

from .network import HEAD_UNITS

SHAPES: list[tuple[int, ...]] = []
"""The rows come in families. These are their shapes, in order."""


def _rows(*shape: int) -> int:
    """Set aside a row for each combination of some small numbers, and return the first."""
    SHAPES.append(shape)
    return sum(map(prod, SHAPES[:-1]))


# Each family is one-hot. Its comment names its axes.
OUTPUT, *_ = [_rows(2) for _ in range(2 * HEAD_UNITS)]  # stock unseen. These are the heads' units.
RULES = _rows(3, 2)  # which runs move, stock unseen. One is always active, as the bias.
STOCK = _rows(4, 24)  # passes left, unseen stock
HIDDEN = _rows(2, 48)  # stock unseen, face-down cards
TURNED = _rows(4, 4)  # cards just turned, spaces
SPACES = _rows(4, 3, 4, 4)  # spaces; kings over hidden cards, their showings, unseen
VARIETY = _rows(2, 12, 8)  # stock unseen, kinds to build on, those that pin nothing
RESERVE = _rows(14, 5, 4)  # its size, its top card's way out and gap
WASTE = _rows(3, 8, 5)  # in the last pass: depth, gap, way out
SUIT = _rows(14, 14)  # highest and lowest foundation
REACH = _rows(2, 14, 5)  # stock unseen, how high a suit could go, how far that is
HEAD = _rows(14, 10)  # rank, face-down cards
LENGTH = _rows(2, 8, 8)  # moves whole, length, face-down cards
END = _rows(5, 13, 4)  # column type, rank, gap
WAY_OUT = _rows(4, 3, 5, 7)  # face-down cards, length, the head's way out and gap
COVER = _rows(4, 4, 7, 3)  # face-down cards; over the head: out of reach, worst gap, no place
IN_RUN = _rows(5, 13, 6)  # column type, rank, gap
IN_TALON = _rows(10, 3, 13, 5)  # showings, the sweep that plays it, rank, gap
PLACES = _rows(2, 13, 5, 4)  # stock unseen, rank, places, unseen copies
SUPPLY = _rows(4, 5, 4, 4, 2)  # rank, places, showings, the hosts' showings, needs a place
WANT = _rows(2, 4, 3, 3, 3, 3)  # stock unseen, rank, needs a place, dead, hosts, those unseen
TOP = _rows(2, 4, 5, 5)  # the waste's top card: stock unseen, passes left, gap, way out
LOOSE = _rows(4, 2, 2, 4, 5)  # face-down cards; a card on them: head, twin home, way home, way out
CLEARING = _rows(4, 4, 4, 3)  # passes left, face-down cards; stuck cards after the sweeps, and now
BLOCK = _rows(2, 14, 3, 4)  # stock unseen; the card a suit waits for, its unseen copies, the rise
ALL_COPIES = _rows(2, 14, 5)  # stock unseen, how high a suit's lowest pile could go, how far
SWEPT = _rows(4, 14, 5)  # passes left, how high the sweeps take a suit, how far that is
LEFT_OVER = _rows(2, 4, 16)  # stock unseen, passes left, talon cards that the sweeps leave
OPEN = _rows(4, 6, 6)  # passes left, columns with a king at the foot, those that pin
ROWS = sum(map(prod, SHAPES))
