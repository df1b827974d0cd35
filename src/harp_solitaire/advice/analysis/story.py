"""A game summed up in a sentence or two.

The story never says that a game is lost. It calls a move a mistake only if rollouts confirmed it.
It gives no sums of costs or of luck: each can pass 100 points, which no reader would believe.
"""

import math
from collections.abc import Iterable, Sequence

from ...messages import Message, paragraph
from .moments import LEAST_COST, Moment

_NOTABLE_LUCK = 0.25
_FAIR_CHANCE = 0.15
_STEEP = 0.15
"""A reader looks for such a fall of the graph in the story, even if it is no confirmed mistake."""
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
    beyond_noise: Iterable[int] = (),
) -> Message:
    """`luck` is the whole game's. `beyond_noise` has the moves that cost more than their noise.

    Some slips are too small to measure, so a low cost does not prove good play. A game is
    therefore praised only if it was also played `like_coach`.
    """
    many = round(math.fsum(costs), 2) >= _MANY_SLIPS or accuracy < _LOW_ACCURACY
    slips = many or max(costs, default=0) >= LEAST_COST / 100
    if moments or habit_missed or slips or not like_coach:
        worst = max(moments, key=lambda moment: moment.cost).at if moments else None
        steepest = _steeper(worst, beyond_noise, costs)
        if worst is not None:
            count, (before, after) = len(moments), _fall(worst, chances, costs)
            fault = Message(
                "story.mistakes", count=count, move=worst + 1, before=before, after=after
            )
        elif habit_missed:
            fault = Message("story.only_habits")
        else:
            fault = Message("story.only_slips" if slips else "story.unlike_coach")
        doubt = None
        if steepest is not None:
            before, after = _fall(steepest, chances, costs)
            doubt = Message("story.unconfirmed", move=steepest + 1, before=before, after=after)
        if won:
            return paragraph([Message("story.win"), fault, doubt, _cards(luck)])
        ending = _ending(chances, costs, told=len(costs) - 1 in (worst, steepest))
        return paragraph([fault, doubt, _cards(luck), ending])
    if won:
        return Message("story.well_played_win")
    if chances[-1] >= _FAIR_CHANCE:
        return Message("story.fair_chance", percent=round(100 * chances[-1]))
    return Message("story.unlucky" if luck <= -_NOTABLE_LUCK else "story.no_mistake")


def _steeper(worst: int | None, moves: Iterable[int], costs: Sequence[float]) -> int | None:
    """The costliest of the moves, if it is steep and costs more than the worst mistake."""
    least = 0 if worst is None else costs[worst]
    steep = [at for at in moves if costs[at] >= _STEEP and costs[at] > least]
    return max(steep, key=costs.__getitem__, default=None)


def _fall(at: int, chances: Sequence[float], costs: Sequence[float]) -> tuple[int, int]:
    """In points, the chance before a move and after it."""
    before = round(100 * chances[at])
    return before, before - round(100 * costs[at])


def _cards(luck: float) -> Message | None:
    if abs(luck) < _NOTABLE_LUCK:
        return None
    return Message("story.good_luck" if luck > 0 else "story.bad_luck")


def _ending(chances: Sequence[float], costs: Sequence[float], told: bool) -> Message | None:
    """Faults alone read like a loss. If the last move was `told`, only its card adds anything."""
    percent = round(100 * chances[-1])
    if chances[-1] < _FAIR_CHANCE:
        return None
    if not told:
        return Message("story.still_open", percent=percent)
    _, after = _fall(len(costs) - 1, chances, costs)
    return None if percent == after else Message("story.new_card", percent=percent)
