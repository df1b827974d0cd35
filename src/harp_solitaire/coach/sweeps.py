"""A quick guess at what the known cards can do, which gives the network some sense of their order.

A **sweep** goes through the talon greedily. A card goes home if it can, and otherwise takes a
place that pins nothing. It is generous: a card in a column is taken to be free when its turn comes
to go home, and both copies of a card can follow one card there.
"""

from ..kernel import layout as at
from ..kernel.compiling import Words, compiled

KING_PLACES = 5 << 48
"""One place for each kind of king. Places are counted in a word, with two bits for each kind."""


@compiled
def place_on(card: int) -> int:
    """One place for the kind that may be built on a card."""
    return 1 << (card & 62 ^ 2) >> 4


@compiled
def climb(start: int, steps: int) -> int:
    """The cards of `start`, and those above them in suit by way of the cards of `steps`."""
    start |= (start & steps) << 4
    steps &= steps >> 4
    start |= (start & steps) << 8
    steps &= steps >> 8
    start |= (start & steps) << 16
    steps &= steps >> 16
    return start | (start & steps) << 32


@compiled
def sweep_twice(
    talon: Words,
    size: int,
    waste: int,
    passes: int,
    wanted: int,
    lying: int,
    places: int,
    rows: Words,
    stride: int,
) -> tuple[int, int, int]:
    """Sweep the rest of this pass, and then the next, or else the waste from its top down.

    A word of `talon` is a card, and above that its place. The stock's words are overwritten. The
    place's word of `rows` gains two strides if the first sweep plays it, and one if the second
    does. Returns the cards that could go home, those that had a place, and how many are left.
    """
    homeward, offered = climb(wanted, lying), places
    start, stop, step, left = waste, size, 1, 0
    for sweep in range(2):
        left = 0 if sweep else start
        for index in range(start, stop, step):
            entry = talon[index]
            card = entry & 63
            goes_home = homeward >> card & 1
            builds = (places >> (card & 62) & 3 != 0) & ~goes_home
            places += place_on(card) - (1 << (card & 62)) & -builds
            offered |= places
            played = goes_home | builds
            lying |= played << card
            homeward |= (homeward & lying) << 4
            rows[entry >> 6] += (2 - sweep) * stride * played
            if not sweep:
                talon[left] = entry
            left += 1 - played
        start, stop, step = (0, left, 1) if passes else (left - 1, -1, -1)
    offered = (offered | offered >> 1) & at.FIRST_OF_KIND
    return climb(homeward, lying), offered | offered << 1, left
