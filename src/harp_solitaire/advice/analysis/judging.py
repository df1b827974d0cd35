"""`analyse`: every move's cost, every new card's luck, and the key moments."""

import math
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from ...coach.calibration import is_measured
from ...coach.chances.evaluator import noise
from ...engine import Game, Move, Position
from ...engine.arguments import as_game, check_cancel
from ...engine.game import positions_of
from ...engine.position_queries import cards_to_free, on_any_foundation
from ...engine.table import Table
from ...messages import Message
from ..teaching.report_card import HabitCount, habit_to_work_on, report_card
from .chances import Evaluation, evaluations
from .graph import graph_svg
from .isotonic import never_rising
from .moments import Doubt, Moment, key_moments
from .story import story
from .without_luck import key_moment, proofs_along, proven_story

_MIDDLING = 0.018
"""Accuracy is 50 when the costs are this share of what was at stake."""
_LEAST_AT_STAKE = 5
"""What about thirty moves put at stake. It keeps one slip from condemning a short game."""
_GRAPH_SHARE = 0.65
"""The share of an analysis's time that goes on the graph, for reporting progress."""
_ONCE_THE_STOCK_IS_SEEN = 8
"""A position then takes about this many times as long, since its chance needs rollouts."""


@dataclass(frozen=True, slots=True)
class Analysis:
    """A move lowers the chance by its cost. Under house rules every figure is None.

    In a game with no luck, a chance is 1 or 0 where that is proven, and there is no accuracy.
    """

    chances: tuple[float | None, ...]
    """At the start, and after each move."""
    costs: tuple[float | None, ...]
    luck: tuple[float | None, ...]
    """Only a move that shows a new card has any. It is measured apart from the next chance."""
    accuracy: float | None
    """From 0 to 100."""
    moments: tuple[Moment, ...]
    story: str
    advised: tuple[Move | None, ...]
    """The coach's move at each turn, where it was asked for one."""
    rough: bool
    """Chances have not been measured under these rules."""
    noise: tuple[float | None, ...] = ()
    """For each move: a cost of no more than this leaves it about the same as the coach's."""
    habits: tuple[HabitCount, ...] = ()
    """The report card. Only the two Harps have one."""
    work_on: str | None = None
    """The habit whose misses cost most, if any cost much."""
    estimates: tuple[float | None, ...] = ()
    """The `chances` as a hint gives them, before they are made never to rise. None if not asked."""

    def to_json(self) -> dict[str, Any]:
        """The fields as plain values, with moves in their notation."""
        moments = [moment.to_json() for moment in self.moments]
        names = "chances", "estimates", "costs", "luck", "noise"
        series = {name: list(getattr(self, name)) for name in names}
        advised = [move and str(move) for move in self.advised]
        words = {"story": self.story, "advised": advised, "rough": self.rough}
        card = {"habits": [each.to_json() for each in self.habits], "work_on": self.work_on}
        return series | {"accuracy": self.accuracy, "moments": moments} | words | card

    def _repr_svg_(self) -> str | None:
        if self.accuracy is None:
            return None
        chances = [chance or 0 for chance in self.chances]
        return graph_svg(chances, [moment.at for moment in self.moments], self.accuracy)


class _Graph(NamedTuple):
    """In points."""

    chances: list[int]
    costs: list[int]


def analyse(
    game: Game | Table,
    *,
    moments: bool = True,
    cancel: threading.Event | None = None,
    progress: Callable[[float], None] = lambda share: None,
    so_far: Callable[[Analysis], None] = lambda analysis: None,
) -> Analysis:
    """Judge each move from what the player had seen. The same game always gets the same answer.

    Without `moments` the figures are the same, but there are no key moments and no story.
    `progress` is told the share done. While moments are sought, `so_far` is given the analysis
    without its story: once the graph is done, and after each moment found.
    Setting `cancel` raises `CancelledError`.
    """
    game = as_game(game)
    check_cancel(cancel)
    if not game.rules.has_luck:
        proven = _by_proofs(game, moments, cancel)
        progress(1)
        return proven
    positions, moves, found = positions_of(game), game.moves, {}
    first = _GRAPH_SHARE if moments else 1
    work = [*accumulate(1 if each.hides_stock else _ONCE_THE_STOCK_IS_SEEN for each in positions)]
    for at, evaluation in evaluations(positions, moves, cancel):
        found[at] = evaluation
        if not positions[at].hides_stock or len(found) % _ONCE_THE_STOCK_IS_SEEN == 0:
            progress(first * work[at] / work[-1])
    plans = [_plan(found.get(at)) for at in range(len(moves))]
    advised = tuple(plan[0] if plan else None for plan in plans)
    if not is_measured(game.rules):
        progress(1)
        unknown, told = (None,) * len(moves), Message("story.house_rules") if moments else ""
        rough = Analysis((None, *unknown), unknown, unknown, None, (), told, advised, True, unknown)
        return replace(rough, estimates=rough.chances)

    graph = _graph(found, len(moves))
    chances, costs = (tuple(points / 100 for points in series) for series in graph)
    luck = tuple(round(found[at].luck, 3) + 0.0 if at in found else 0.0 for at in range(len(moves)))
    accuracy = _accuracy(costs, [chances[at] for at in found if _commits(positions, at)])
    analysis = Analysis(chances, costs, luck, accuracy, (), "", advised, False, _noise(found))
    habits = report_card(game, cancel)
    work_on = habit_to_work_on([{each.habit: each.missed for each in habits}])
    analysis = replace(analysis, habits=habits, work_on=work_on, estimates=_estimates(found))
    if moments:
        so_far(analysis)
        doubts = _doubts(moves, found, graph)
        for moment in key_moments(doubts, cancel, lambda s: progress(first + (1 - first) * s)):
            in_order = sorted((*analysis.moments, moment), key=lambda each: each.place)
            analysis = replace(analysis, moments=tuple(in_order))
            so_far(analysis)
        like_coach = _like_the_coach(moves, plans)
        habit_missed = work_on is not None
        told = story(
            game.won,
            analysis.moments,
            chances,
            costs,
            math.fsum(luck),
            like_coach,
            habit_missed,
            accuracy,
            _beyond_noise(analysis, moves),
        )
        analysis = replace(analysis, story=told)
    progress(1)
    return analysis


def _by_proofs(game: Game, moments: bool, cancel: threading.Event | None) -> Analysis:
    positions, moves = positions_of(game), game.moves
    proofs = proofs_along(positions, cancel)
    chances = tuple(map(proofs.chance, range(len(positions))))
    costs = tuple(None if a is None or b is None else a - b for a, b in pairwise(chances))
    moment = key_moment(positions, moves, proofs, cancel) if moments else None
    advised = tuple(
        moment.line[0] if moment and moment.at == at else None for at in range(len(moves))
    )
    zeros, told = (0.0,) * len(moves), proven_story(game, proofs) if moments else ""
    found, unasked = (moment,) if moment else (), (None,) * len(chances)
    return Analysis(
        chances, costs, zeros, None, found, told, advised, False, zeros, estimates=unasked
    )


def _plan(evaluation: Evaluation | None) -> Sequence[Move]:
    return evaluation.current.moves if evaluation and evaluation.current else ()


def _graph(found: Mapping[int, Evaluation], length: int) -> _Graph:
    """Each stretch between new cards is fitted by itself."""
    graph, stretch = _Graph([], []), list[int]()
    for at, (_, before, after, _) in found.items():
        assert before
        # The positions of a loop have the chance of the one that it comes back to.
        stretch += [before.points] * (at + 1 - len(graph.chances) - len(stretch))
        if after or at == length:
            fitted = never_rising([*stretch, after.points] if after else stretch)
            graph.chances.extend(fitted[: len(stretch)])
            graph.costs.extend(one - other for one, other in pairwise(fitted))
            stretch = []
    return graph


def _estimates(found: Mapping[int, Evaluation]) -> tuple[float | None, ...]:
    """After a loop, which is skipped, a hint may follow another plan until the next new card."""
    chances, looped = list[float | None](), False
    for at, (current, before, after, _) in found.items():
        looped |= at > len(chances)
        chances += [None] * (at - len(chances))
        chances.append(before.chance if current and before and not looped else None)
        looped &= not after
    return tuple(chances)


def _noise(found: Mapping[int, Evaluation]) -> tuple[float, ...]:
    points = [0] * max(found)
    for (at, this), (_, following) in pairwise(found.items()):
        assert this.before and following.before
        points[at] = noise(this.before, this.after or following.before)
    return tuple(each / 100 for each in points)


def _doubts(moves: Sequence[Move], found: Mapping[int, Evaluation], graph: _Graph) -> list[Doubt]:
    return [
        Doubt(at, current, moves[at], graph.costs[at])
        for at, (current, *_) in found.items()
        if current and at < len(moves)
    ]


def _beyond_noise(analysis: Analysis, moves: Sequence[Move]) -> Iterator[int]:
    """The moves that differ from the coach's, and are not about the same."""
    each = zip(moves, analysis.advised, analysis.costs, analysis.noise, strict=True)
    for at, (move, coachs, cost, gap) in enumerate(each):
        differs = coachs and on_any_foundation(coachs) != on_any_foundation(move)
        if differs and (cost or 0) > (gap or 0):
            yield at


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
