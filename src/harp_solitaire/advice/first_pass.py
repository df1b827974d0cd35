"""The strong coach's choice of a plan while the stock is unseen, by truncated rollouts.

The search counts on no card that it has not seen, so what a move does for the coming draws is left
to the network. Where plans are close, each is played a dozen draws on, on samples that all share.
"""

import math
from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import islice

from ..coach.levels import AMPLE_PASSES, LEVELS, Limits
from ..engine import DRAW, Move, Position, View
from ..engine.autoplay import safe_moves
from .plans import Plan, cached_plan, ends_plan, plan_along
from .position_queries import as_position, dealt, layout_of

_SURE = 2.6
"""Above this logit, the coach's own plan is played."""
_CLOSE = 0.2
"""In logits, how far a candidate may trail the coach's own plan."""
_RIVALS = 3
_SEARCH = Limits(width=12, leaders=6, window=4, margin=70, retry_width=12)
_ROLLOUT = Limits(width=3, leaders=1, window=2, margin=40, retry_width=3)
_DRAWS = 12
_ROUNDS = (12, 12, 24)
"""How many samples each round of the race takes."""
_PRIOR = 24
"""The search's value counts for so many samples."""
_EDGE = 0.01
"""By how much another plan must beat the coach's own."""
_NOISE = 0.35
"""A candidate that trails by this, over the root of the samples, leaves the race."""


def applies_to(view: View) -> bool:
    """Whether cards come singly from an unseen stock, and passes are few enough to matter."""
    rules = view.rules
    scarce = rules.passes is not None and rules.passes <= AMPLE_PASSES
    plain = rules.draw == (1,) and not rules.reserve
    return scarce and plain and view.pass_number == 1 and bool(view.stock)


@lru_cache(maxsize=256)
def chosen_plan(view: View) -> Plan:
    own = cached_plan(view, "strong")
    if not own.moves or own.value > _SURE or safe_moves(as_position(view)):
        return own
    rivals = sorted(_rivals(view, own), key=lambda plan: -plan.value)
    candidates: dict[Hashable, tuple[Plan, Position]] = {}
    for plan in (own, *rivals):
        if plan.value >= own.value - _CLOSE and len(candidates) <= _RIVALS:
            end = plan.tables[-1].after(plan.moves[-1])
            candidates.setdefault((layout_of(end), end.waste), (plan, end))
    plans, ends = zip(*candidates.values(), strict=True)
    priors = [min(plan.value, own.value) for plan in plans]
    best: Plan = plans[_race(view, ends, priors)]
    return best


def _rivals(view: View, own: Plan) -> Iterator[Plan]:
    """The best plan that leaves the waste alone, a plain draw, and the best after each move."""
    from ..coach.driver import best_line

    start = as_position(view)
    line = best_line(view, LEVELS["strong"].without_talon())
    yield plan_along(view, line.moves, line.value)
    yield Plan((DRAW,), (start,), (), line.value)  # The table's moves will still be there.
    for move in view.legal_moves():
        if move == DRAW or move.source[0] == "f":
            continue
        plan = _starting_with(move, start)
        # A longer way round through the columns gains little, and makes for baffling hints.
        shuffles = move.source.isdigit() and move.target.isdigit()
        if not (shuffles and len(plan.moves) > len(own.moves)) and start not in plan.tables[1:]:
            yield plan


def _starting_with(move: Move, start: Position) -> Plan:
    from ..coach.driver import best_line

    after = start.after(move)
    line = best_line(after, _SEARCH)
    if ends_plan(start, after):
        return Plan((move,), (start,), (), line.value)
    rest = plan_along(after.view, line.moves, line.value)
    return Plan((move, *rest.moves), (start, *rest.tables), (), line.value)


def _race(view: View, ends: tuple[Position, ...], priors: list[float]) -> int:
    """The index of the best table. The first is the coach's own."""
    from ..coach.rollouts import samples, value_after_draws

    pool, taken = samples(view), _PRIOR
    totals, left = [_PRIOR * prior for prior in priors], list(range(len(ends)))
    for count in _ROUNDS:
        if len(left) == 1:
            break
        for sample in islice(pool, count):
            for index in left:
                draws = _DRAWS - len(view.stock) + len(ends[index].stock)
                totals[index] += value_after_draws(dealt(ends[index], sample), _ROLLOUT, draws)
        taken += count
        means = [total / taken for total in totals]
        means[0] += _EDGE
        left.sort(key=means.__getitem__, reverse=True)
        least = means[left[0]] - _NOISE / math.sqrt(taken - _PRIOR)
        left = [index for index in left if means[index] > least]
    return left[0]
