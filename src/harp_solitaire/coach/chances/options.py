"""Hint's list: the chance after each legal move."""

import threading
from dataclasses import dataclass

from ...engine import Game, Move
from ...engine.arguments import as_game, check_cancel
from ...engine.table import Table
from ..calibration import is_measured
from ..planning.coaching import CurrentPlan, plan_under_way
from .evaluator import estimate, estimate_after, noise


@dataclass(frozen=True, slots=True)
class Option:
    move: Move
    chance: float | None
    """After the move, averaged over what it might turn up. None under house rules."""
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
    return sorted(found, key=lambda option: (-(option.chance or 0), option.move != current.move))


def _option(current: CurrentPlan, move: Move, cancel: threading.Event | None) -> Option:
    if not is_measured(current.view.rules):
        return Option(move, None)
    after = estimate_after(current, move, cancel)
    return Option(move, after.chance, noise(estimate(current, cancel), after) / 100)
