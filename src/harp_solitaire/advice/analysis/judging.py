"""`analyse`: every move's cost, every new card's luck, and the key moments."""

import math
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ...coach.calibration import is_measured
from ...coach.planning.cancelling import stop_if
from ...engine import Game, Move, Position
from ...engine.arguments import as_game, check_cancel
from ...engine.game import positions_of
from ...engine.position_queries import cards_to_free, on_any_foundation, shows_a_card
from ...engine.table import Table
from .estimates import Estimate, estimates
from .graph import graph_svg
from .moments import LEAST_COST, MOST, Moment, find_moments
from .story import story

_WHOLE = 1000
"""Sums are in thousandths, so that they are exact."""
_MIDDLING = 0.018
"""Accuracy is 50 when the costs are this share of what was at stake."""
_LEAST_AT_STAKE = 5
"""What about thirty moves put at stake. It keeps one slip from condemning a short game."""
_GRAPH_SHARE = 0.2
"""The share of an analysis's time that goes on the estimates, for reporting progress."""


@dataclass(frozen=True, slots=True)
class Analysis:
    """For each move, the next chance is this chance, less its cost, plus its luck."""

    chances: tuple[float, ...]
    """At the start, and after each move."""
    costs: tuple[float, ...]
    luck: tuple[float, ...]
    """Only a move that shows a new card has any."""
    accuracy: float
    """From 0 to 100."""
    moments: tuple[Moment, ...]
    story: str
    advised: tuple[Move | None, ...]
    """The coach's move at each turn, where it was asked for one."""
    rough: bool
    """Chances have not been measured under these rules."""

    def to_json(self) -> dict[str, Any]:
        """The fields as plain values, with moves in their notation."""
        moments = [moment.to_json() for moment in self.moments]
        series = {name: list(getattr(self, name)) for name in ("chances", "costs", "luck")}
        advised = [move and str(move) for move in self.advised]
        words = {"story": self.story, "advised": advised, "rough": self.rough}
        return series | {"accuracy": self.accuracy, "moments": moments} | words

    def _repr_svg_(self) -> str:
        return graph_svg(self.chances, [moment.at for moment in self.moments], self.accuracy)


class _Graph(NamedTuple):
    chances: list[int]
    costs: list[int]
    luck: list[int]


def analyse(
    game: Game | Table,
    *,
    moments: bool = True,
    cancel: threading.Event | None = None,
    progress: Callable[[float], None] = lambda share: None,
) -> Analysis:
    """Judge each move from what the player had seen. The same game always gets the same answer.

    Without `moments` no rollouts are made, so all costs are the network's and there is no story.
    `progress` is told the share done. Setting `cancel` raises `CancelledError`.
    """
    game = as_game(game)
    check_cancel(cancel)
    positions, moves, found = positions_of(game), game.moves, {}
    first = _GRAPH_SHARE if moments else 1
    for at, estimate in estimates(positions, moves):
        found[at] = estimate
        stop_if(cancel)
        if len(found) % 8 == 0:
            progress(first * at / len(moves))

    def later(share: float) -> None:
        progress(first + (1 - first) * share)

    confirmed, measured = (
        find_moments(positions, moves, found, cancel, later) if moments else ([], {})
    )
    graph = _graph(positions, found, measured)
    chances, costs, luck = (tuple(each / _WHOLE for each in series) for series in graph)
    confirmed = [replace(m, cost=costs[m.at]) for m in confirmed if costs[m.at] >= LEAST_COST]
    worst = sorted(confirmed, key=lambda moment: -moment.cost)[:MOST]
    advised = [found[at].advised if at in found else () for at in range(len(moves))]
    totals = math.fsum(costs), math.fsum(luck), chances[-1]
    told = story(game.won, worst, *totals, _like_the_coach(moves, advised)) if moments else ""
    progress(1)
    return Analysis(
        chances,
        costs,
        luck,
        _accuracy(costs, [chances[at] for at in found if _commits(positions, at)]),
        tuple(sorted(worst, key=lambda moment: moment.at)),
        told,
        tuple(plan[0] if plan else None for plan in advised),
        not is_measured(game.rules),
    )


def _graph(
    positions: Sequence[Position], found: Mapping[int, Estimate], measured: Mapping[int, float]
) -> _Graph:
    """The chances, costs and luck, worked out backwards: only a new card can raise a chance.

    The network's figure drifts as its search gets nearer to what was there all along. That drift
    is no move's fault, so it counts as part of the last new card's luck.
    """
    length = len(positions) - 1
    chances = [0] * length + [round(_WHOLE * found[length].chance)]
    costs, luck = [0] * length, [0] * length
    for at in reversed(range(length)):
        expected = chances[at + 1]
        if at in found:
            before = round(_WHOLE * found[at].chance)
            drop = round(_WHOLE * measured.get(at, found[at].drop))
            if shows_a_card(positions[at], positions[at + 1]):
                expected = max(before - drop, 0)
            # A measured cost may raise the chance above the network's, but never to certainty.
            most = max(before, _WHOLE - 1) if at in measured else before
            costs[at] = max(min(drop, most - expected), 0)
        chances[at], luck[at] = expected + costs[at], chances[at + 1] - expected
    return _Graph(chances, costs, luck)


def _like_the_coach(moves: Sequence[Move], advised: Sequence[Sequence[Move]]) -> bool:
    """Whether at least half of the moves of cards were in the coach's plan, in any order."""
    agreed = [
        on_any_foundation(move) in map(on_any_foundation, plan)
        for move, plan in zip(moves, advised, strict=True)
        if move.card and plan
    ]
    return 2 * sum(agreed) >= len(agreed)


def _commits(positions: Sequence[Position], at: int) -> bool:
    """Whether a move draws or frees a card. Other moves could pad a game without end."""
    before, after = positions[at], positions[min(at + 1, len(positions) - 1)]
    return len(after.stock) != len(before.stock) or cards_to_free(after) < cards_to_free(before)


def _accuracy(costs: Sequence[float], chances: Sequence[float]) -> float:
    """Weighs the costs against what was at stake, since a decided game tests nobody."""
    at_stake = math.fsum(chance * (1 - chance) for chance in chances)
    rate = math.fsum(costs) / max(at_stake, _LEAST_AT_STAKE) / _MIDDLING
    return round(100 / (1 + rate * rate), 1)
