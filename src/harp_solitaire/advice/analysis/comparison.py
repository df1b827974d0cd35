"""Two lines from one view, compared by paired rollouts.

The usual coach carries each line on until a new card shows, which involves no luck. From there a
narrow search plays both lines on the same samples of the unseen cards. A rollout stops early once
the network is sure of its result.
"""

import threading
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import islice
from typing import NamedTuple

from ...coach.levels import Limits
from ...coach.planning.cancelling import stop_if
from ...coach.planning.chances import USUAL_ROLLOUT, mean_and_error
from ...coach.planning.plans import plans_to_a_new_card
from ...engine import IllegalMoveError, Move, Position, View
from ...engine.position import as_position
from ...engine.position_queries import after_seen_moves, dealt, unseen_showing

_ROLLOUT_PLANS = 40


class Trial(NamedTuple):
    limits: Limits
    between_looks: int
    """After every this many samples, the comparison stops if its answer is settled."""


NARROW = Trial(Limits(width=5, leaders=2, window=4, margin=45, retry_width=8, adjudicate=300), 25)
WIDE = Trial(
    Limits(16, leaders=8, window=6, margin=90, retry_width=64, easy=250, adjudicate=300), 6
)
USUAL = Trial(USUAL_ROLLOUT, 6)


class Variation(NamedTuple):
    moves: tuple[Move, ...]
    end: Position
    """A new card lies face up as "??", unless the game is won or the coach has stopped."""

    @property
    def stops(self) -> bool:
        return not self.end.won and not unseen_showing(self.end)


class Difference(NamedTuple):
    mean: float
    error: float


def carried_on(view: View, moves: Sequence[Move]) -> Variation:
    """The moves, followed by the coach's own until a new card shows."""
    table = after_seen_moves(view, moves)
    more = () if unseen_showing(table) else plans_to_a_new_card(table.view, "quick").moves
    return Variation((*moves, *more), reduce(Position.after, more, table))


class Comparison:
    def __init__(self, view: View, better: Variation, worse: Variation, given: int = 1) -> None:
        """`given` says how many moves of the worse line are the player's."""
        from ...coach.rollouts import samples

        self.better, self.worse = better, worse
        self._samples = samples(view)
        self._transposes = better.end in (worse.end, _caught_up(view, worse.moves[:given], better))

    def measure(
        self,
        most: int,
        cancel: threading.Event | None,
        settled: Callable[[Difference], bool] = lambda so_far: False,
        trial: Trial = NARROW,
    ) -> Difference:
        """By how much the better line leads, on samples that have not been used yet."""
        if self._transposes:
            return Difference(0, 0)
        leads = []
        for sample in islice(self._samples, most):
            stop_if(cancel)
            one, other = (_result(line, sample, trial.limits) for line in (self.better, self.worse))
            leads.append(one - other)
            if not len(leads) % trial.between_looks and settled(Difference(*mean_and_error(leads))):
                break
        return Difference(*mean_and_error(leads))


def _caught_up(view: View, moves: Sequence[Move], line: Variation) -> Position | None:
    """The table after some moves and then the rest of a line, if that is still legal."""
    table, rest = reduce(Position.after, moves, as_position(view)), list(line.moves)
    for move in moves:
        if move in rest:
            rest.remove(move)
    try:
        return None if unseen_showing(table) else reduce(Position.after, rest, table)
    except IllegalMoveError:
        return None


def _result(line: Variation, sample: Position, limits: Limits) -> float:
    from ...coach.rollouts import roll_out

    if not unseen_showing(line.end):
        return float(line.end.won)
    return roll_out(dealt(line.end, sample), limits, _ROLLOUT_PLANS)
