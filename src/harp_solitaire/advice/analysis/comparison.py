"""Two lines from one view, compared by paired rollouts on samples that neither was chosen by.

The usual coach carries each line on until a new card shows, which involves no luck. From there a
narrower search plays both lines on the same samples of the unseen cards.
"""

import threading
from collections.abc import Sequence
from functools import reduce
from itertools import islice
from typing import NamedTuple

from ...coach.chances.statistics import mean_and_error
from ...coach.levels import ROLLOUT, Limits
from ...coach.planning.cancelling import stop_if
from ...coach.planning.coaching import plan_from
from ...coach.planning.plans import plans_to_a_new_card
from ...coach.planning.transposing import transposes
from ...engine import HIDDEN, Move, Position, View
from ...engine.position import as_position
from ...engine.position_queries import after_seen_moves, dealt, unseen_showing


class _Trial(NamedTuple):
    """Its size keeps the tutor's answer within a second."""

    limits: Limits
    plans: int
    rounds: int
    samples: int
    """In each round."""


_STOCK_UNSEEN = _Trial(ROLLOUT, plans=30, rounds=5, samples=16)
_STOCK_SEEN = _Trial(Limits(7, 4, 6, 40, 24, easy=250, adjudicate=300), 25, rounds=3, samples=8)
"""Wider than the evaluator's rollouts, so that it does not miss the same way through the stock."""
_ERRORS, _ERRORS_TO_STOP = 2.0, 3.5
"""How many standard errors a lead must be. Looking after each round calls for a stricter test."""
_LEAST_SHARE = 1 / 3


class Variation(NamedTuple):
    moves: tuple[Move, ...]
    end: Position
    """A new card lies face up as "??", unless the game is won or the coach has stopped."""

    @property
    def stops(self) -> bool:
        return not self.end.won and not unseen_showing(self.end)


def carried_on(view: View, moves: Sequence[Move]) -> Variation:
    """The moves, followed by the coach's own until a new card shows."""
    table = after_seen_moves(view, moves)
    more = () if unseen_showing(table) else plans_to_a_new_card(table.view, plan_from).moves
    return Variation((*moves, *more), reduce(Position.after, more, table))


def is_worse(
    view: View, worse: Variation, better: Variation, cost: float, cancel: threading.Event | None
) -> bool:
    """Whether `worse` trails in rollouts beyond their noise, and by a fair share of `cost`."""
    from ...coach.rollouts import samples

    if worse.end == better.end or transposes(as_position(view), worse.moves[:1], better.moves):
        return False
    trial = _STOCK_UNSEEN if HIDDEN in view.stock else _STOCK_SEEN
    pool, leads, least = samples(view, "fresh"), list[float](), _LEAST_SHARE * cost
    for _ in range(trial.rounds):
        for sample in islice(pool, trial.samples):
            stop_if(cancel)
            leads.append(_result(better, sample, trial) - _result(worse, sample, trial))
        lead, error = mean_and_error(leads)
        if lead + error < least or lead >= max(least, _ERRORS_TO_STOP * error):
            break
    return lead >= max(least, _ERRORS * error)


def _result(line: Variation, sample: Position, trial: _Trial) -> float:
    from ...coach.rollouts import roll_out

    if not unseen_showing(line.end):
        return float(line.end.won)
    return roll_out(dealt(line.end, sample), trial.limits, trial.plans)
