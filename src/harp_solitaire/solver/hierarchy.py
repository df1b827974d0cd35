"""Hierarchical search: before a proof searches a phase, easier games try to show that it is lost.

The real game asks two relaxations, in which the runs of one colouring are free, and each of those
asks the one in which all are (see `relaxation`). So the countless arrangements of a table are
searched only where they could decide the game. Often one colouring has few arrangements and holds
the cause of the loss. There is no telling which, so the two take turns.
"""

from collections.abc import Generator
from typing import NamedTuple, TypeAlias

from ..engine import Position
from ..kernel import layout as at
from ..kernel.buffers import Array
from .outcome import GROWING, LOST, NEW_PHASE, SEARCHING
from .proof import ReusedProof
from .relaxation import COLOURINGS, relaxed

_TURN = 2000  # Nodes.

_Turns: TypeAlias = Generator[bool, None, int]
"""Yields after each run of a proof: True if the run only enlarged buffers. Returns an outcome."""


class _Level(NamedTuple):
    proof: ReusedProof
    easier: tuple["_Level", ...]


class Hierarchy:
    """An exhaustive search like a `Proof`, for a position that `relaxation.can_relax`."""

    def __init__(self, position: Position, memory: int) -> None:
        def level(free: int, fifths: int, *easier: _Level) -> _Level:
            packed = relaxed(position, free)
            return _Level(ReusedProof(packed, memory * fifths // 5, pauses=bool(easier)), easier)

        easiest = level(at.ALL_CARDS, 2)
        halves = [level(colouring, 1, easiest) for colouring in COLOURINGS]
        real = level(0, 1, *halves)
        self._proofs = [each.proof for each in (real, *halves, easiest)]
        self.packed, self.line = real.proof.packed, real.proof.line
        self._turn = max(_TURN, self.packed.max_moves)
        self._turns = _search(real, self._turn)

    @property
    def nodes(self) -> int:
        return sum(proof.nodes for proof in self._proofs)

    def run(self, nodes: int) -> int:
        """Search at most `nodes` more nodes, in whole turns. Gives an `outcome`."""
        stop = self.nodes + nodes
        try:
            while self.nodes + self._turn <= stop:
                if next(self._turns):
                    return GROWING
        except StopIteration as ended:
            return int(ended.value)
        return SEARCHING


def _search(level: _Level, nodes: int) -> _Turns:
    while (outcome := (yield from _take_turn(level, nodes))) == SEARCHING:
        pass
    return outcome


def _take_turn(level: _Level, nodes: int) -> _Turns:
    """Search `nodes` nodes, or up to a new phase. Skip that phase if an easier game loses it."""
    while (outcome := level.proof.run(nodes)) == GROWING:
        yield True
    yield False
    if outcome != NEW_PHASE:
        return outcome
    if (yield from _ask(level.easier, level.proof.new_phase(), nodes)) == LOST:
        level.proof.skip_phase()
    return SEARCHING


def _ask(levels: tuple[_Level, ...], state: Array, nodes: int) -> _Turns:
    """LOST as soon as one level proves it. Whichever has spent least goes next."""
    spent = {}
    for level in levels:
        level.proof.restart(state)
        spent[level] = 0
    while spent:
        level = min(spent, key=spent.__getitem__)
        before = level.proof.nodes
        outcome = yield from _take_turn(level, nodes)
        if outcome == LOST:
            break
        spent[level] += level.proof.nodes - before
        if outcome != SEARCHING:
            del spent[level]
    return outcome
