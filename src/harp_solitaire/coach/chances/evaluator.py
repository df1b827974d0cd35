"""The evaluator, which gives every chance that a player is shown.

Until a new card shows, the coach's play involves no luck. So a position is worth what the table at
the end of the coach's line is worth, and positions along one line share one chance. That table is
valued twice: by the usual search, and by short rollouts of a narrow one on samples of the unseen
cards. A logistic regression, fitted to the coach's real results, weighs the two, and how
many cards are unseen.
"""

import math
import threading
from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, islice, repeat
from typing import NamedTuple

from ...engine import HIDDEN, Move, Position
from ...engine.cards import Card, Pile
from ...engine.position import as_position, as_view
from ...engine.position_queries import on_any_foundation, unseen_showing
from ...engine.table import Table
from ..calibration import (
    LAST_PASS,
    STOCK_SEEN,
    STOCK_UNSEEN,
    chance_of,
    clip_chance,
    clip_logit,
    logit,
    sigmoid,
    weights,
)
from ..levels import LEVELS, ROLLOUT, Limits
from ..planning.cancelling import Uncompared, stop_if, unless_cancelled
from ..planning.coaching import CurrentPlan, next_plan, plan_from
from ..planning.plans import Plan, value_of
from ..threads import in_parallel
from .statistics import mean_and_error

_GLANCE = Limits(width=5, leaders=3, window=4, margin=30, retry_width=8)
_ROLLOUTS = [ROLLOUT._replace(width=width) for width in (3, 2, 5, 4)]
"""A known stock is the same in every sample, so one width would miss the same line each time."""
_USUAL_ROLLOUTS = [LEVELS["quick"]._replace(width=w, adjudicate=400) for w in (24, 20, 32, 28)]
"""These are added in the last pass, where a win often takes a line that a narrow search misses."""
_PLANS = 25
"""Longer rollouts are less accurate, since a narrow search plays worse than the usual one."""
_PLANS_IN_ONE_PASS = 200
"""With one pass, a game is decided only when the stock has run out."""
_ROUND, _MOST_ROUNDS = 8, 4
_SURE_ENOUGH = 0.03
"""Rollouts stop at this standard error."""
_DECIDED = 3.0
"""Short of this logit, the last pass gets every rollout, since a whole round can miss the win."""
_NEARLY_SEEN = 6
"""A stock with no more unseen cards than these counts as seen."""
_DRAWS_SAMPLED = 32
_LEAST_NOISE = 3


class Estimate(NamedTuple):
    points: int
    """Whole, so that figures add up. Only the coach's stop gives 0, and only a win found 100."""
    results: tuple[float, ...] = ()
    """Those of its rollouts, if it had any."""

    @property
    def chance(self) -> float:
        return self.points / 100


class Evidence(NamedTuple):
    """What the regression weighs."""

    sampled: float
    """The logit of the samples' mean."""
    searched: float
    """The usual search's logit."""
    unseen: float
    """The log of how many cards are unseen. With few, the coach outplays its rollouts by more."""
    results: tuple[float, ...]


def estimate(current: CurrentPlan, cancel: threading.Event | None = None) -> Estimate:
    """The chance where a plan of the usual level is under way."""
    return _along(current.plan, cancel)


def estimate_after(
    current: CurrentPlan, move: Move, cancel: threading.Event | None = None
) -> Estimate:
    """The chance after a move, over all the cards that it might show."""
    if current.move and on_any_foundation(current.move) == on_any_foundation(move):
        return estimate(current, cancel)
    table = as_position(current.view).after(move)
    if unseen_showing(table):
        return estimate_of(table, cancel)
    return estimate(next_plan(current, table.view, cancel), cancel)


def estimate_of(table: Position, cancel: threading.Event | None = None) -> Estimate:
    """The chance where no plan is under way. A face-up card may be "??"."""
    stop_if(cancel)
    if unseen_showing(table):
        return cached_estimate(table, Uncompared(cancel))
    return _along(plan_from(table.view, cancel=cancel), cancel)


def noise(one: Estimate, other: Estimate) -> int:
    """In points, the widest gap at which two chances with the same unseen cards count as equal."""
    leads = [a - b for a, b in zip(one.results, other.results, strict=False)]
    return max(_LEAST_NOISE, round(200 * mean_and_error(leads).error) if leads else 0)


def _along(plan: Plan, cancel: threading.Event | None) -> Estimate:
    """Follows the coach until it shows a card, finds a win or stops."""
    while True:
        stop_if(cancel)  # A cancelled plan may not be the coach's.
        if not plan.moves or plan.value == math.inf:
            return Estimate(100 * (plan.value == math.inf))
        end = plan.end
        if unseen_showing(end):
            return cached_estimate(end, Uncompared(cancel))
        if plan.value == -math.inf and not end.view.unseen:
            return Estimate(0)
        plan = plan_from(end.view, cancel=cancel)


@lru_cache(maxsize=1024)
def cached_estimate(end: Position, given: Uncompared) -> Estimate:
    sampled, searched, unseen, results = evidence(end, given.cancel)
    of_sampled, of_searched, of_unseen, bias = weights(end.rules, phase_of(end))
    chance = sigmoid(of_sampled * sampled + of_searched * searched + of_unseen * unseen + bias)
    return Estimate(min(max(round(100 * chance), 1), 99), results)


def evidence(end: Position, cancel: threading.Event | None = None) -> Evidence:
    """`end` has at least one face-up "??"."""
    searched = clip_logit(value_of(as_view(end)))
    results = _rolled_out(end, searched, cancel) if _needs_rollouts(end) else ()
    each = results or glances(end, outcomes(end))
    mean = clip_chance(math.fsum(each) / len(each))
    return Evidence(logit(mean), searched, log_of_unseen(end), results)


def log_of_unseen(table: Table) -> float:
    """By `logit`, on which all machines agree."""
    count = max(len(as_view(table).unseen), 1)
    return logit(count / (count + 1))


def stock_unseen(end: Table) -> bool:
    """Cards just drawn still count, so that a draw is valued in the same way as any other move."""
    return (end.waste + end.stock).count(HIDDEN) > _NEARLY_SEEN


def phase_of(end: Table) -> str:
    return STOCK_UNSEEN if stock_unseen(end) else LAST_PASS if end.last_pass else STOCK_SEEN


def _needs_rollouts(end: Position) -> bool:
    """The network cannot see the stock's order, which counts once it is known or is free to see.

    Nor can it see deep into the waste, which counts from the start if there is only one pass.
    """
    free_to_see = end.rules.passes is None and end.rules.draw[0] > 1
    return not stock_unseen(end) or free_to_see or end.last_pass


def _rolled_out(
    end: Position, searched: float, cancel: threading.Event | None
) -> tuple[float, ...]:
    from ..rollouts import roll_out_packed
    from .sampling import Blanks, latin_samples

    blanks, results = Blanks(end), list[float]()
    plans = _PLANS_IN_ONE_PASS if end.last_pass and stock_unseen(end) else _PLANS
    thorough = phase_of(end) == LAST_PASS and abs(searched) < _DECIDED
    expected = chance_of(searched, end.rules, stock_unseen(end))

    def result(trial: tuple[Sequence[Card], Limits, int]) -> float:
        cards, limits, most_plans = trial
        return roll_out_packed(end, blanks.filled(cards), limits, most_plans)

    samples = unless_cancelled(latin_samples(blanks.unseen), cancel)
    trials = zip(samples, cycle(_ROLLOUTS), repeat(plans))
    for _ in range(_MOST_ROUNDS):
        results += in_parallel(result, islice(trials, _ROUND))
        # A few rollouts can all lose by chance, so they must agree with the search as well.
        if not thorough and mean_and_error([*results, expected]).error <= _SURE_ENOUGH:
            break
    if thorough:
        results += in_parallel(result, zip(samples, _USUAL_ROLLOUTS, repeat(_PLANS)))
    return tuple(results)


def outcomes(end: Position) -> tuple[Pile, ...]:
    """Equally likely cards for the face-up "??": every card if there is one, or else samples."""
    from .sampling import latin_samples

    unseen, showing = as_view(end).unseen, unseen_showing(end)
    if showing == 1:
        return tuple((card,) for card in unseen)
    samples = islice(latin_samples(unseen), _DRAWS_SAMPLED)
    return tuple(tuple(cards[:showing]) for cards in samples)


@lru_cache(maxsize=1024)
def glances(end: Position, shown: Sequence[Pile]) -> tuple[float, ...]:
    """For each of some outcomes, the chance by one narrow search."""
    from ..rollouts import searched_chance
    from .sampling import Blanks

    blanks = Blanks(end)
    found = {cards: searched_chance(end, blanks.showing(cards), _GLANCE) for cards in {*shown}}
    return tuple(found[cards] for cards in shown)
