"""Advice for a player: hints, analysis, hindsight, a level and chosen deals.

`analyse` judges a game from what the player had seen, and `review` is hindsight, which sees every
card. Importing this package does not import Numba.
"""

from ..coach.chances.options import Option, options
from ..coach.chances.rollout import Rollout, rollout
from ..coach.planning.cancelling import CancelledError
from ..coach.planning.coaching import coach_move, is_ready, play_out, warm_up
from ..coach.planning.dead_ends import dead_end
from ..deals.daily import daily_deal
from ..deals.picking import NoDealError, Pick, pick_deal
from .analysis.judging import Analysis, analyse
from .analysis.moments import Moment
from .hindsight.turning_point import Review, review
from .hindsight.winning_hint import WinningHint, winning_hint
from .hints.hinting import Hint, hint
from .teaching.level import HabitTotal, PlayersLevel, level
from .teaching.report_card import HabitCount

__all__ = [
    "Analysis",
    "CancelledError",
    "HabitCount",
    "HabitTotal",
    "Hint",
    "Moment",
    "NoDealError",
    "Option",
    "Pick",
    "PlayersLevel",
    "Review",
    "Rollout",
    "WinningHint",
    "analyse",
    "coach_move",
    "daily_deal",
    "dead_end",
    "hint",
    "is_ready",
    "level",
    "options",
    "pick_deal",
    "play_out",
    "review",
    "rollout",
    "warm_up",
    "winning_hint",
]


def __dir__() -> list[str]:
    """Tab completion offers the public names, and none of the internal modules."""
    return sorted(__all__)
