"""The solver's portfolio: ever wider beams look for a win, in turn with searches for a proof."""

import random
from collections.abc import Generator, Iterator
from itertools import count
from typing import TypeAlias

from ..engine import Game, Position
from ..kernel import layout as at
from ..kernel.buffers import MEMORY_CAP, Array, words
from ..kernel.packing import Packed, pack
from .beam import Beam
from .hierarchy import Hierarchy
from .outcome import FAILED, GROWING, LOST, SEARCHING, WON
from .proof import Proof, compile_the_rest
from .relaxation import can_relax, relaxed
from .shortening import shorten
from .weights import PERTURBATIONS, TANGLED, tuned, weights_for

_SLICE = 10_000  # Nodes between looks at the clock: a few milliseconds.
_FIRST_WIDTH = 4
_DOUBLINGS = 5  # After these, each beam is a fifth wider than the last.
_WIDEST = 4096
_HIERARCHY_SHARE = 2  # The hierarchy gets this many nodes for each that a beam gets.
_LONG_SEARCH = 150_000  # Nodes.

_Proofs: TypeAlias = list[Proof | Hierarchy]


class Search:
    """A search that repeats exactly: time decides when it stops, never what it does."""

    def __init__(self, position: Position, memory: int, max_nodes: float) -> None:
        self.nodes = 0
        self.line: list[int] | None = None
        """A win, once one is found."""
        self.lost = False
        """Whether it is proved that there is none."""
        self._position = position
        self._packed = pack(position)
        self._memory = int(min(memory, MEMORY_CAP))
        self._proof_memory = self._memory * 5 // 8  # A beam takes up to a quarter.
        self._max_nodes = max_nodes

    def slices(self) -> Iterator[None]:
        """Search until there is a verdict or no nodes are left, pausing after each slice."""
        proofs: _Proofs | None = None
        hierarchical = False
        for packed, weights, width in self._beams():
            beam = Beam(packed, weights, width)
            outcome = yield from self._run(beam, self._max_nodes)
            if outcome == WON:
                self.line = shorten(packed, beam.line())
            if outcome != FAILED:
                return
            spent = max(beam.nodes, 500 * width)
            del beam
            yield
            if not hierarchical and self._needs_hierarchy():
                proofs, hierarchical = [Hierarchy(self._position, self._proof_memory)], True
            elif proofs is None:
                proofs = self._proofs()
            if (yield from self._prove(proofs, spent)):
                return

    def _needs_hierarchy(self) -> bool:
        """Whether to switch to the hierarchy. A last pass that is not settled soon is mostly lost.

        The hierarchy takes the other proofs' memory, since by then they seldom finish.
        """
        rules = self._position.rules
        late = self._position.last_pass and self.nodes >= _LONG_SEARCH
        return late and rules.decks > 1 and can_relax(rules)

    def _proofs(self) -> _Proofs:
        if not can_relax(self._position.rules):
            return [Proof(self._packed, self._proof_memory)]
        easier = Proof(relaxed(self._position), self._memory // 4)
        return [easier, Proof(self._packed, self._memory * 3 // 8)]

    def _prove(self, proofs: _Proofs, beam_nodes: int) -> Generator[None, None, bool]:
        """Give each proof a turn, and drop those that end. True if the whole search is over."""
        for proof in proofs.copy():
            outcome = yield from self._run(proof, beam_nodes * self._share(proof))
            if outcome == LOST:
                self.lost = not proof.packed.deal[at.INEXACT]
                return True
            if outcome == WON and not proof.packed.deal[at.RELAXED_LEADS]:
                self.line = shorten(proof.packed, proof.line())
                return True
            if outcome != SEARCHING:
                proofs.remove(proof)
        return False

    def _run(self, part: Beam | Proof | Hierarchy, nodes: float) -> Generator[None, None, int]:
        """Give a beam or a proof `nodes` more nodes, or as many as are left."""
        stop, size = min(self.nodes + nodes, self._max_nodes), _SLICE
        while True:
            allowed, before = int(min(stop - self.nodes, size)), part.nodes
            outcome = part.run(allowed)
            self.nodes += part.nodes - before
            if outcome != GROWING and (outcome != SEARCHING or allowed < size):
                return outcome
            if outcome == SEARCHING and part.nodes == before:
                size *= 2  # One state has more moves than a slice has nodes.
            yield

    def _beams(self) -> Iterator[tuple[Packed, Array, int]]:
        """Each beam's form of the game, weights and width.

        A deal that defeats one beam tends to defeat a wider one like it. So every other beam plays
        eagerly, by other weights. After the first few beams the width grows slowly, and the weights
        are perturbed at random. In the last pass most beams are eager, since those do best there.
        """
        own = weights_for(self._position.rules)
        rng = random.Random(0)
        plain, eager = self._packed, self._packed.eager()
        few_runs, late = not plain.deal[at.FREE_RUNS], self._position.last_pass
        width = _FIRST_WIDTH
        for turn in count():
            weights = tuned()[TANGLED] if turn % 2 and few_runs else own
            if turn >= _DOUBLINGS or (turn % 2 and not few_runs):
                steps = zip(weights.tolist(), PERTURBATIONS.tolist(), strict=True)
                damping = 1 if late else 2
                weights = words([w + s * (int(rng.random() * 5) - 2) // damping for w, s in steps])
            yield eager if turn % 2 or (late and turn % 8) else plain, weights, width
            wider = width * 2 if turn < _DOUBLINGS else width * 6 // 5
            if wider <= _WIDEST and Beam.memory(plain, wider) <= self._memory // 4:
                width = wider

    def _share(self, proof: Proof | Hierarchy) -> float:
        """A proof's nodes for each node of a beam. It gets more where it is likely to finish."""
        if isinstance(proof, Hierarchy):
            return _HIERARCHY_SHARE
        if self._position.rules.decks == 1:
            return 4
        return 0.6 if self._position.last_pass and self.nodes < _LONG_SEARCH else 0.15


def call_every_entry() -> None:
    """See `kernel.warmup`."""
    position = Game.deal("harp", 1).position
    packed = pack(position)
    Beam(packed, weights_for(position.rules), 1).run(1)
    Proof(packed, 0).run(1)
    compile_the_rest()
    shorten(packed, [])
