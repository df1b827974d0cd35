"""The chance after each move: from the evaluator, or from as many whole rollouts as are wanted."""

import operator
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from ...engine import Game, Move
from ...engine.arguments import as_game, as_moves, check_cancel
from ...engine.position_queries import after_seen_moves
from ...engine.table import Table
from .. import LEVELS
from ..calibration import is_measured
from ..planning.coaching import CurrentPlan, plan_under_way
from .evaluator import estimate, estimate_after, noise
from .statistics import mean_and_error

USUAL_ROLLOUT = LEVELS["quick"]._replace(adjudicate=400)


@dataclass(frozen=True, slots=True)
class Option:
    move: Move
    chance: float | None
    """After the move, averaged over what it might turn up. None under house rules."""
    noise: float | None = None
    """A chance that is no further than this from the coach's own move's is about the same."""


@dataclass(frozen=True, slots=True)
class Rollout:
    chance: float
    error: float
    """The standard error of the chance."""
    results: tuple[float, ...]
    """One for each sample. A view's samples are the same whatever moves are tried on them."""


def options(game: Game | Table, *, cancel: threading.Event | None = None) -> list[Option]:
    """Every legal move with its chance, best first. Only seen cards count."""
    game = as_game(game)
    check_cancel(cancel)
    if game.won:
        return []
    current = plan_under_way(game)
    found = [_option(current, move, cancel) for move in current.view.legal_moves()]
    return sorted(found, key=lambda option: (-(option.chance or 0), option.move != current.move))


def _option(current: CurrentPlan, move: Move, cancel: threading.Event | None) -> Option:
    if not is_measured(current.view.rules):
        return Option(move, None)
    after = estimate_after(current, move, cancel)
    return Option(move, after.chance, noise(estimate(current, cancel), after) / 100)


def rollout(game: Game | Table, moves: Sequence[Move | str] = (), *, samples: int = 100) -> Rollout:
    """The chance after some moves, from the coach's play on `samples` deals of the unseen cards.

    Only the last of the moves may show a new card, since the rest would depend on it.
    """
    from .. import rollouts

    if operator.index(samples) < 2:
        raise ValueError(f"samples must be 2 or more, not {samples}.")
    view, moves = as_game(game).view, as_moves("moves", moves)
    after_seen_moves(view, moves)
    # Under house rules the network cannot be trusted to call a game early.
    limits = USUAL_ROLLOUT if is_measured(view.rules) else LEVELS["quick"]
    results = []
    for position in islice(rollouts.samples(view), samples):
        for move in moves:
            position = position.after(move)
        results.append(rollouts.roll_out(position, limits))
    return Rollout(*mean_and_error(results), tuple(results))
