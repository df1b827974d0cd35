"""A game summed up in a sentence or two.

The story never says that a game is lost. It calls a move a mistake only if rollouts confirmed it.
It gives no sums of costs or of luck: each can pass 100 points, which no reader would believe.
"""

import math
from collections.abc import Sequence

from ...messages import Message, paragraph
from .moments import LEAST_COST, Moment

_NOTABLE_LUCK = 0.25
_FAIR_CHANCE = 0.15
_MANY_SLIPS = 0.15
"""Small costs are mentioned if they add up to this."""
_LOW_ACCURACY = 50
"""Small costs are also mentioned if the accuracy is below this, to account for it."""


def story(
    won: bool,
    moments: Sequence[Moment],
    chances: Sequence[float],
    costs: Sequence[float],
    luck: float,
    like_coach: bool,
    habit_missed: bool = False,
    accuracy: float = 100,
) -> Message:
    """`luck` is the whole game's.

    Some slips are too small to measure, so a low cost does not prove good play. A game is
    therefore praised only if it was also played `like_coach`.
    """
    cards = None
    if abs(luck) >= _NOTABLE_LUCK:
        cards = Message("story.good_luck" if luck > 0 else "story.bad_luck")
    win = Message("story.win") if won else None
    if moments:
        return paragraph([win, _worst(moments, chances), cards])
    if habit_missed:
        return paragraph([win, Message("story.only_habits"), cards])
    many = round(math.fsum(costs), 2) >= _MANY_SLIPS or accuracy < _LOW_ACCURACY
    if many or max(costs, default=0) >= LEAST_COST / 100:
        return paragraph([win, Message("story.only_slips"), cards])
    if not like_coach:
        return paragraph([win, Message("story.unlike_coach"), cards])
    if won:
        return Message("story.well_played_win")
    if chances[-1] >= _FAIR_CHANCE:
        return Message("story.fair_chance", percent=round(100 * chances[-1]))
    return Message("story.unlucky" if luck <= -_NOTABLE_LUCK else "story.no_mistake")


def _worst(moments: Sequence[Moment], chances: Sequence[float]) -> Message:
    worst = max(moments, key=lambda moment: moment.cost)
    move, before = worst.at + 1, round(100 * chances[worst.at])
    after = before - round(100 * worst.cost)
    return Message("story.mistakes", count=len(moments), move=move, before=before, after=after)
