"""The six strategies that Harp players are taught, plainly applied, each with a switch.

The player starts from the greedy one's moves. Each strategy adds steps, holds some back, or puts
some first; what it leaves open is settled by chance.
"""

from collections.abc import Collection
from random import Random

from ...engine import Move, View
from .candidates import Step, idle_passes, pick, stock_move
from .combinations import Plans

STRATEGIES = ("uncover", "kings", "working-columns", "park", "draw-last", "keep-columns")
SWITCHES = (*STRATEGIES, "leave-kings")
"""Parking comes with a rider, "leave a king's run standing", which can be switched off alone."""


class StrategyPlayer:
    """Plays one game by every strategy that is not named in `without`."""

    def __init__(self, rng: Random, without: Collection[str] = ()) -> None:
        self._rng = rng
        self._on = set(SWITCHES).difference(without)
        if "park" in without:
            self._on.discard("leave-kings")
        self._queue: list[Move] = []
        self._table: tuple[Plans, list[Step]] | None = None
        self._last_play = 0

    def __call__(self, view: View) -> Move | None:
        if not self._queue:
            idle = idle_passes(view, self._last_play)
            draw = stock_move(view) if idle < 2 else None
            # Advice to wait means nothing once waiting can bring nothing new.
            step = self._choose(view, may_wait=bool(draw) and not idle)
            if step is None:
                return draw
            self._queue = list(reversed(step.moves))
            self._table, self._last_play = None, view.pass_number
        return self._queue.pop()

    def _choose(self, view: View, may_wait: bool) -> Step | None:
        if self._table is None:
            plans = Plans(view)
            self._table = plans, self._table_steps(plans)
        plans, steps = self._table
        if "draw-last" not in self._on and may_wait and self._rng.random() < 0.5:
            steps = []  # Half the time, attend to the stock without a look at the table.
        if view.waste:
            steps = steps + self._waste_steps(plans, view.waste[-1])
        if may_wait:
            steps = [step for step in steps if not self._held_back(step, plans, view)]
        if not steps:
            return None
        ranks = [self._rank(step, plans) for step in steps]
        best = max(ranks)
        return pick(self._rng, [s for s, rank in zip(steps, ranks, strict=True) if rank == best])

    def _table_steps(self, plans: Plans) -> list[Step]:
        steps = list(plans.on_table())
        if "uncover" in self._on:
            steps += plans.digs()
        if "kings" in self._on:
            steps += plans.onto_kings()
        if "park" in self._on:
            for card, pile in plans.parked:
                steps += plans.bridges(card, pile)
        return steps

    def _waste_steps(self, plans: Plans, card: str) -> list[Step]:
        steps = plans.from_pile(card, "w")
        if "uncover" in self._on and steps:
            steps += plans.bridges(card, "w")
        if "park" in self._on:
            steps += plans.fetches_for(card)
        return steps

    def _held_back(self, step: Step, plans: Plans, view: View) -> bool:
        if step.turns:
            return False
        card, pile, _ = step.moves[-1]
        if "keep-columns" in self._on and step.empties and step.target not in plans.kings:
            return not (plans.king_in_reach(view.waste) or plans.is_spare(card))
        if step.target is None:
            standing = "leave-kings" in self._on and step.source in plans.kings
            return standing and not plans.is_spare(card)
        return (
            "working-columns" in self._on
            and pile == "w"
            and not view.last_pass  # This card will not come round again.
            and plans.pins(step.target)
            and step.target not in plans.working
        )

    def _rank(self, step: Step, plans: Plans) -> tuple[int, ...]:
        """Higher is played first."""
        on, down = self._on, plans.view.face_down
        depth = 0
        if "uncover" in on and step.turns:
            depth = 1 + (0 if step.source is None else down[step.source])
        pins = step.target is not None and plans.pins(step.target)
        return (
            depth,
            "kings" in on and step.target in plans.kings,
            "working-columns" in on and not pins,
            "working-columns" in on and step.target in plans.working,
        )
