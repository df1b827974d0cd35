"""Advice for a player: hints, reviews and chosen deals. Importing this does not import Numba."""

from .analysis.judging import Analysis, analyse
from .analysis.moments import Moment
from .cancelling import CancelledError
from .coaching import coach_move, is_ready, play_out, warm_up
from .daily import daily_deal
from .dead_ends import dead_end
from .hints import Hint, WinningHint, hint, winning_hint
from .odds import Option, Rollout, options, rollout
from .picking import NoDealError, Pick, pick_deal
from .reviewing import Review, review
from .win_rates import Measured, measured

__all__ = [
    "Analysis",
    "CancelledError",
    "Hint",
    "Measured",
    "Moment",
    "NoDealError",
    "Option",
    "Pick",
    "Review",
    "Rollout",
    "WinningHint",
    "analyse",
    "coach_move",
    "daily_deal",
    "dead_end",
    "hint",
    "is_ready",
    "measured",
    "options",
    "pick_deal",
    "play_out",
    "review",
    "rollout",
    "warm_up",
    "winning_hint",
]
