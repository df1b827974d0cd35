"""Hint's list: the chance after each legal move."""

import threading
from dataclasses import dataclass

from ...engine import Game, Move
from ...engine.arguments import as_game, check_cancel
from ...engine.table import Table
from ..calibration import is_measured
from ..planning.coaching import CurrentPlan, plan_under_way
from .evaluator import estimate, estimate_after, noise
from .proofs import proven_chance_after


@dataclass(frozen=True, slots=True)
class Option:
    move: Move
    chance: float | None
    """After the move, averaged over what it might turn up. None if it is not known."""
    noise: float | None = None
    """A chance that is no further than this from the coach's own move's is about the same."""


def options(game: Game | Table, *, cancel: threading.Event | None = None) -> list[Option]:
    """Every legal move with its chance, best first. Only seen cards count."""
    game = as_game(game)
    check_cancel(cancel)
    if game.won:
        return []
    current = plan_under_way(game, cancel=cancel)
    found = [_option(current, move, cancel) for move in current.view.legal_moves()]
    return sorted(found, key=lambda option: (-_rank(option), option.move != current.move))


def _rank(option: Option) -> float:
    """A move that may win comes between those that are proven to, and those proven not to."""
    return 0.5 if option.chance is None else option.chance


def _option(current: CurrentPlan, move: Move, cancel: threading.Event | None) -> Option:
    if not current.view.rules.has_luck:
        return Option(move, proven_chance_after(current, move, cancel), 0.0)
    if not is_measured(current.view.rules):
        return Option(move, None)
    after = estimate_after(current, move, cancel)
    return Option(move, after.chance, noise(estimate(current, cancel), after) / 100)
