"""The six strategies that Harp players are taught, plainly applied, each with a switch.

The player starts from the greedy one's moves. Each strategy adds candidates, holds some back, or
puts some first; what it leaves open is settled by chance.
"""

from collections.abc import Collection
from random import Random

from ...engine import Move, View
from .candidates import Candidate, idle_passes, pick, stock_move
from .combinations import Combinations

STRATEGIES = ("uncover", "kings", "working-columns", "park", "draw-last", "keep-columns")
SWITCHES = (*STRATEGIES, "leave-kings")
"""The parking strategy includes "leave a king's run standing", which has its own switch."""


class StrategyPlayer:
    """Plays one game by every strategy that is not named in `without`."""

    def __init__(self, rng: Random, without: Collection[str] = ()) -> None:
        self._rng = rng
        self._on = set(SWITCHES).difference(without)
        if "park" in without:
            self._on.discard("leave-kings")
        self._queue: list[Move] = []
        self._table: tuple[Combinations, list[Candidate]] | None = None
        self._last_play = 0

    def __call__(self, view: View) -> Move | None:
        if not self._queue:
            idle = idle_passes(view, self._last_play)
            draw = stock_move(view) if idle < 2 else None
            # Advice to wait means nothing once waiting can bring nothing new.
            candidate = self._choose(view, may_wait=bool(draw) and not idle)
            if candidate is None:
                return draw
            self._queue = list(reversed(candidate.moves))
            self._table, self._last_play = None, view.pass_number
        return self._queue.pop()

    def _choose(self, view: View, may_wait: bool) -> Candidate | None:
        if self._table is None:
            combinations = Combinations(view)
            self._table = combinations, self._table_candidates(combinations)
        combinations, candidates = self._table
        if "draw-last" not in self._on and may_wait and self._rng.random() < 0.5:
            candidates = []  # Half the time, attend to the stock without a look at the table.
        if view.waste:
            candidates = candidates + self._waste_candidates(combinations, view.waste[-1])
        if may_wait:
            candidates = [
                candidate
                for candidate in candidates
                if not self._held_back(candidate, combinations, view)
            ]
        if not candidates:
            return None
        ranks = [self._rank(candidate, combinations) for candidate in candidates]
        best = max(ranks)
        return pick(
            self._rng, [s for s, rank in zip(candidates, ranks, strict=True) if rank == best]
        )

    def _table_candidates(self, combinations: Combinations) -> list[Candidate]:
        candidates = list(combinations.on_table())
        if "uncover" in self._on:
            candidates += combinations.digs()
        if "kings" in self._on:
            candidates += combinations.onto_kings()
        if "park" in self._on:
            for card, pile in combinations.parked:
                candidates += combinations.bridges(card, pile)
        return candidates

    def _waste_candidates(self, combinations: Combinations, card: str) -> list[Candidate]:
        candidates = combinations.from_pile(card, "w")
        if "uncover" in self._on and candidates:
            candidates += combinations.bridges(card, "w")
        if "park" in self._on:
            candidates += combinations.fetches_for(card)
        return candidates

    def _held_back(self, candidate: Candidate, combinations: Combinations, view: View) -> bool:
        if candidate.turns:
            return False
        card, pile, _ = candidate.moves[-1]
        if (
            "keep-columns" in self._on
            and candidate.empties
            and candidate.target not in combinations.kings
        ):
            return not (combinations.king_in_reach(view.waste) or combinations.is_spare(card))
        if candidate.target is None:
            standing = "leave-kings" in self._on and candidate.source in combinations.kings
            return standing and not combinations.is_spare(card)
        return (
            "working-columns" in self._on
            and pile == "w"
            and not view.last_pass  # This card will not come round again.
            and combinations.pins(candidate.target)
            and candidate.target not in combinations.working
        )

    def _rank(self, candidate: Candidate, combinations: Combinations) -> tuple[int, ...]:
        """Higher is played first."""
        on, down = self._on, combinations.view.under_runs
        depth = 0
        if "uncover" in on and candidate.turns:
            depth = 1 + (0 if candidate.source is None else down[candidate.source])
        pins = candidate.target is not None and combinations.pins(candidate.target)
        return (
            depth,
            "kings" in on and candidate.target in combinations.kings,
            "working-columns" in on and not pins,
            "working-columns" in on and candidate.target in combinations.working,
        )
