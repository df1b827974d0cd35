"""Racing: candidates are rolled out on the same samples, and those that trail drop out."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import islice
from typing import NamedTuple, TypeAlias

from ...engine import Position, View
from ...engine.position import as_position
from ...engine.position_queries import layout_of
from ..threads import in_parallel
from .plans import Plan

SURE = 2.6
"""Above this logit, a chance of some 93%, the coach's own plan is played without a race."""

Scores: TypeAlias = list[tuple[Plan, list[float]]]
"""Each candidate in a race, with the scores of its rollouts."""
_record: ContextVar[list[Scores] | None] = ContextVar("record", default=None)


class Candidate(NamedTuple):
    plan: Plan
    end: Position
    """The table after the plan's moves."""
    prior: float = 0.0
    """Its score before any rollout."""


class Race(NamedTuple):
    rounds: tuple[int, ...]
    """How many samples each round takes."""
    edge: float
    """By how much another candidate's mean score must beat that of the first."""
    noise: float
    """A candidate drops out if it trails by this, divided by the square root of the samples."""
    halving: bool = False
    """The worse half drops out as well, after each round."""
    prior_samples: int = 0
    """How many samples a prior counts for."""


def candidates(view: View, plans: Iterable[Plan]) -> list[Candidate]:
    """One candidate for each table that the plans end in. The order of piles does not count."""
    found: dict[Hashable, Candidate] = {}
    for plan in plans:
        end = plan.end if plan.moves else as_position(view)
        key = layout_of(end), end.waste, end.stock, end.pass_number
        found.setdefault(key, Candidate(plan, end))
    return list(found.values())


def winner(
    race: Race,
    field: Sequence[Candidate],
    samples: Iterator[Position],
    score: Callable[[Position, Position], float],
) -> Plan:
    """The best candidate's plan. `score` rolls out from a candidate's end, on a sample."""

    def scored(trial: tuple[int, Position]) -> tuple[int, float]:
        index, sample = trial
        return index, score(field[index].end, sample)

    # Running totals, since `sum` rounds differently from one version of Python to the next.
    totals = [race.prior_samples * candidate.prior for candidate in field]
    scores: Scores = [(candidate.plan, []) for candidate in field]
    left, taken = list(range(len(field))), 0
    for count in race.rounds:
        if len(left) == 1:
            break
        trials = ((index, sample) for sample in islice(samples, count) for index in left)
        for index, result in in_parallel(scored, trials):
            totals[index] += result
            scores[index][1].append(result)
        taken += count
        means = [total / (race.prior_samples + taken) for total in totals]
        means[0] += race.edge
        left.sort(key=means.__getitem__, reverse=True)
        if race.halving:
            left = left[: max(2, (len(left) + 1) // 2)]
        least = means[left[0]] - race.noise / math.sqrt(taken)
        left = [index for index in left if means[index] > least]
    if (record := _record.get()) is not None:
        record.append(scores)
    return field[left[0]].plan


@contextmanager
def recorded() -> Iterator[list[Scores]]:
    """Collects the races that this thread runs meanwhile. Training learns from them."""
    record: list[Scores] = []
    token = _record.set(record)
    try:
        yield record
    finally:
        _record.reset(token)
