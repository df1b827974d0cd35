"""Key moments: the moves that the network doubts most, tested by rollouts before they are shown."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from ...engine import HIDDEN, Move, Position
from ...engine.position import as_position
from ...engine.position_queries import on_any_foundation
from ...messages import Message
from .comparison import USUAL, WIDE, Comparison, Difference, carried_on
from .estimates import Estimate
from .explanations import explain
from .harms import Theme

MOST = 5
LEAST_COST = 0.045
_LEAST_DROP = 0.012
_SCREENED, _SCREENING_SAMPLES = 10, 20
_CONFIRMED, _CONFIRMING_SAMPLES = 6, 125
_SECOND_OPINIONS = (WIDE, 24), (USUAL, 18)
_ERRORS = 2.5
"""A cost is confirmed only if it is at least this many standard errors."""


@dataclass(frozen=True, slots=True)
class Moment:
    at: int
    """How many moves were played before it."""
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    """The coach's line, up to the first move that shows a new card."""
    cost: float
    why: Message
    theme: Theme
    continuation: tuple[Move, ...]
    """The coach's best line after the move played. It too ends at a new card."""

    def to_json(self) -> dict[str, Any]:
        """The fields as plain values, with moves in their notation."""
        lines = ("played", "better", "continuation")
        return asdict(self) | {name: [*map(str, getattr(self, name))] for name in lines}


def find_moments(
    positions: Sequence[Position],
    moves: Sequence[Move],
    estimates: Mapping[int, Estimate],
    cancel: threading.Event | None,
    progress: Callable[[float], None] = lambda share: None,
) -> tuple[list[Moment], dict[int, float]]:
    """The moments, and the measured cost of every move that was tested.

    A moment's cost is measured on fresh samples. Those that picked the move out would overstate it.
    """
    doubted, comparisons, promise, costs = _doubted(estimates), {}, {}, {}
    for done, at in enumerate(doubted):
        progress(0.4 * done / len(doubted))
        view = positions[at].view
        better = carried_on(view, estimates[at].advised)
        worse = carried_on(view, [moves[at]])
        if worse.stops and (positions[-1].won or positions[-1].view.unseen != view.unseen):
            continue  # The player found a way on that the coach did not.
        comparison = Comparison(view, better, worse)
        mean, error = comparison.measure(_SCREENING_SAMPLES, cancel)
        costs[at] = min(mean, estimates[at].drop)
        if mean + error >= LEAST_COST:
            comparisons[at], promise[at] = comparison, mean + estimates[at].drop

    moments = []
    likely = sorted(comparisons, key=lambda at: -promise[at])[:_CONFIRMED]
    for done, at in enumerate(likely):
        progress(0.4 + 0.6 * done / len(likely))
        costs[at], error = comparisons[at].measure(_CONFIRMING_SAMPLES, cancel, _is_settled)
        if costs[at] >= max(LEAST_COST, _ERRORS * error) and HIDDEN not in positions[at].view.stock:
            costs[at] = _second_opinion(comparisons[at], costs[at], cancel)
        if costs[at] >= max(LEAST_COST, _ERRORS * error):
            ours, theirs = comparisons[at].better.moves, comparisons[at].worse.moves
            theme, why = explain(as_position(positions[at].view), theirs, ours)
            moments.append(Moment(at, theirs[:1], ours, costs[at], why, theme, theirs[1:]))
    return moments, {at: max(cost, 0) for at, cost in costs.items()}


def _is_settled(so_far: Difference) -> bool:
    """Whether to stop early. The test is repeated, so it is stricter than the final one."""
    mean, error = so_far
    return mean + error < LEAST_COST or mean > max(LEAST_COST, 4.5 * error)


def _second_opinion(comparison: Comparison, cost: float, cancel: threading.Event | None) -> float:
    """Lowers the cost if a wider search and the usual coach both find it plainly smaller.

    Once the stock is known, every sample has the same one. So where the narrow search misses a
    way through it, it does so each time, and more samples only make it surer.
    """
    for trial, most in _SECOND_OPINIONS:
        mean, error = comparison.measure(most, cancel, lambda so_far: so_far.mean > cost / 2, trial)
        if mean > cost / 2 or mean + 2 * error >= cost:
            return cost
    return mean


def _doubted(estimates: Mapping[int, Estimate]) -> list[int]:
    """The moves with the largest drops. Of moves that ignore the same plan, only the worst."""
    by_goal: dict[Move | int, int] = {}
    for at in sorted(estimates, key=lambda at: -estimates[at].drop):
        _, drop, advised = estimates[at]
        if drop >= _LEAST_DROP and advised:
            by_goal.setdefault(on_any_foundation(advised[-1]) if advised[-1].card else at, at)
    return list(by_goal.values())[:_SCREENED]
