"""The coach's uses of the solver. Unseen cards are left blank or sampled, so it never peeks."""

from functools import lru_cache
from typing import NamedTuple

from ..engine import Position, View
from ..engine.position_queries import cards_to_free
from ..kernel import layout as at
from ..kernel.packing import pack
from ..solver import outcome
from ..solver.beam import Beam
from ..solver.portfolio import Search
from ..solver.proof import Proof
from ..solver.shortening import shorten
from ..solver.weights import TANGLED, tuned, weights_for

NODES = 150_000
"""Enough for nearly every ending, and few enough to keep a hint quick."""
_NODES_WITHOUT_LUCK = 1_000_000
"""A whole game takes more than an ending."""
_MEMORY = 64 * 2**20


class Ending(NamedTuple):
    win: list[int] | None
    lost: bool
    """It is proven that there is no win."""


def solved(position: Position, nodes: int) -> Ending:
    """What the solver makes of a position that has no card left unseen."""
    search = Search(position, _MEMORY, nodes)
    for _ in search.slices():
        pass
    return Ending(search.line, search.lost)


@lru_cache(maxsize=256)
def proven(position: Position) -> Ending:
    """As `solved`, in a game with no luck. All its advice asks this, and so agrees."""
    return solved(position, _NODES_WITHOUT_LUCK)


def quick_win(sample: Position, width: int, turn: int) -> list[int]:
    """The packed moves of a win by one narrow beam, or none. Successive turns vary the beam."""
    packed = pack(sample).eager() if turn % 2 else pack(sample)
    tangled = turn % 4 == 1 and not packed.deal[at.FREE_RUNS]
    beam = Beam(packed, tuned()[TANGLED] if tangled else weights_for(sample.rules), width)
    return shorten(packed, beam.line()) if beam.run(NODES) == outcome.WON else []


def step(view: View, nodes: int) -> list[int] | None:
    """Packed moves that turn a card or play one from the talon or the reserve, if any are found.

    The search is exhaustive as far as its nodes go. Each pruning rule shows how to copy any line
    of play, so it holds for this goal as for a win.
    """
    packed = pack(view)
    packed.deal[at.GOAL] = cards_to_free(view)
    if not packed.deal[at.GOAL]:
        return None
    proof, result = Proof(packed, _MEMORY), outcome.GROWING
    while result == outcome.GROWING:
        result = proof.run(nodes - proof.nodes)
    return shorten(proof.packed, proof.line()) if result == outcome.WON else None
