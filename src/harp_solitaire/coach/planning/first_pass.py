"""The strong coach's choice of a plan while the stock is unseen, by truncated rollouts.

The search never counts on an unseen card, so only the network judges what a move does for the
coming draws. Where plans are close, each is played on for a dozen draws, on the same samples.
"""

import threading
from collections.abc import Iterator
from functools import lru_cache

from ...engine import DRAW, Move, Position, View
from ...engine.autoplay import safe_moves
from ...engine.position import as_position
from ...engine.position_queries import dealt
from ..levels import AMPLE_PASSES, LEVELS, Limits
from .cancelling import CancelledError, Uncompared, unless_cancelled
from .plans import Plan, cached_plan, ends_plan, plan_along
from .racing import SURE, Race, candidates, winner

_CLOSE = 0.2
"""In logits, how far a candidate may trail the coach's own plan."""
_MAX_CANDIDATES = 4
_AFTER_A_MOVE = Limits(width=8, leaders=4, window=4, margin=45, retry_width=8)
"""This search is made once for each legal move, so it is narrow."""
_ROLLOUT = Limits(width=2, leaders=1, window=2, margin=25, retry_width=2)
_DRAWS = 12
"""Every rollout ends this many draws after the view. Draws within its plan count."""
_RACE = Race(rounds=(12, 12, 24), edge=0.01, noise=0.35, prior_samples=24)
"""Its scores are logits."""


def applies_to(view: View) -> bool:
    """Whether cards come singly from an unseen stock, and passes are few enough to matter."""
    rules = view.rules
    scarce = rules.passes is not None and rules.passes <= AMPLE_PASSES
    plain = rules.draw == (1,) and not rules.reserve
    return scarce and plain and view.hides_stock and bool(view.stock)


def chosen_plan(view: View, cancel: threading.Event | None = None) -> Plan:
    """If cancelled, it is the coach's own."""
    try:
        return cached_choice(view, Uncompared(cancel))
    except CancelledError:
        return cached_plan(view, "strong")


@lru_cache(maxsize=256)
def cached_choice(view: View, given: Uncompared) -> Plan:
    from ..rollouts import samples, value_after_draws

    def score(end: Position, sample: Position) -> float:
        draws = _DRAWS - len(view.stock) + len(end.stock)
        return value_after_draws(dealt(end, sample), _ROLLOUT, draws)

    own = cached_plan(view, "strong")
    if not own.moves or own.value > SURE or safe_moves(as_position(view)):
        return own
    others = unless_cancelled(_other_plans(view, own), given.cancel)
    close = (plan for plan in others if plan.value >= own.value - _CLOSE)
    plans = own, *sorted(close, key=lambda plan: -plan.value)
    # The strong search chose `own`, so another plan must earn its lead in rollouts.
    field = [
        candidate._replace(prior=min(candidate.plan.value, own.value))
        for candidate in candidates(view, plans)[:_MAX_CANDIDATES]
    ]
    return winner(_RACE, field, unless_cancelled(samples(view), given.cancel), score)


def _other_plans(view: View, own: Plan) -> Iterator[Plan]:
    """The best plan that leaves the waste alone, a plain draw, and the best after each move."""
    from ..driver import best_line

    start = as_position(view)
    line = best_line(view, LEVELS["strong"].without_talon())
    yield plan_along(view, line.moves, line.value)
    yield Plan((DRAW,), (start,), (), line.value)  # The table's moves will still be there.
    for move in view.legal_moves():
        if move == DRAW or move.source[0] == "f":
            continue
        plan = _starting_with(move, start)
        if start in plan.tables[1:]:
            continue  # The search has undone the move, and hints along this plan would loop.
        # A longer way round through the columns gains little, and makes for baffling hints.
        shuffles = move.source.isdigit() and move.target.isdigit()
        if not (shuffles and len(plan.moves) > len(own.moves)):
            yield plan


def _starting_with(move: Move, start: Position) -> Plan:
    from ..driver import best_line

    after = start.after(move)
    line = best_line(after, _AFTER_A_MOVE)
    if ends_plan(start, after):
        return Plan((move,), (start,), (), line.value)
    rest = plan_along(after.view, line.moves, line.value)
    return Plan((move, *rest.moves), (start, *rest.tables), (), line.value)
