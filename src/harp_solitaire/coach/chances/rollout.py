"""A chance that is counted, not estimated: the usual coach plays whole games on samples."""

import math
import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import islice

from ...engine import Game, Move, Position
from ...engine.arguments import as_game, as_moves
from ...engine.position_queries import after_seen_moves
from ...engine.table import Table
from ..planning.coaching import plan_from
from ..planning.plans import Plan
from .statistics import mean_and_error


@dataclass(frozen=True, slots=True)
class Rollout:
    chance: float
    error: float
    """The standard error of the chance."""
    results: tuple[float, ...]
    """One for each sample. A view's samples are the same whatever moves are tried on them."""


def rollout(game: Game | Table, moves: Sequence[Move | str] = (), *, samples: int = 100) -> Rollout:
    """The chance after some moves, from the coach's play on `samples` deals of the unseen cards.

    Only the last of the moves may show a new card, since the rest would depend on it.
    """
    from .. import rollouts

    if operator.index(samples) < 2:
        raise ValueError(f"samples must be 2 or more, not {samples}.")
    view, moves = as_game(game).view, as_moves("moves", moves)
    after_seen_moves(view, moves)
    starts = (reduce(Position.after, moves, each) for each in rollouts.samples(view))
    results = [float(wins(start)) for start in islice(starts, samples)]
    return Rollout(*mean_and_error(results), tuple(results))


def plans_played(position: Position) -> Iterator[Plan]:
    """The usual coach's plans, until one has no moves or has found a win."""
    while True:
        yield (plan := plan_from(position.view))
        if not plan.moves or plan.value == math.inf:
            return
        position = reduce(Position.after, plan.moves, position)


def wins(position: Position) -> bool:
    return [*plans_played(position)][-1].value == math.inf
