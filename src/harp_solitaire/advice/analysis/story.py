"""A game summed up in a sentence or two.

The story never says that a game is lost. It calls a move a mistake only if rollouts confirmed it.
"""

from collections.abc import Iterator, Sequence

from ...messages import Message, paragraph
from .moments import Moment

_NOTABLE = 0.15
"""Luck, a sum of small costs or a chance is mentioned if it is at least this large."""


def story(
    won: bool, moments: Sequence[Moment], cost: float, luck: float, left: float, like_coach: bool
) -> Message:
    """`cost` and `luck` are the whole game's, and `left` is the chance at its end.

    A slip that is too small for the network to see counts as luck, so a low cost does not prove
    good play. A game is therefore praised only if it was also played `like_coach`.
    """
    if moments:
        return paragraph(_with_mistakes(won, moments, cost, luck))
    win = Message("story.win") if won else None
    if cost >= _NOTABLE:
        return paragraph([win, Message("story.only_slips", count=_points(cost))])
    if not like_coach:
        fall = Message("story.fall", count=_points(-luck)) if luck <= -_NOTABLE else None
        return paragraph([win, Message("story.unlike_coach"), fall])
    if won:
        return Message("story.well_played_win")
    if left >= _NOTABLE:
        return Message("story.fair_chance")
    if luck <= -_NOTABLE:
        return paragraph([Message("story.unlucky"), _luck(luck)])
    return Message("story.no_mistake")


def _with_mistakes(
    won: bool, moments: Sequence[Moment], cost: float, luck: float
) -> Iterator[Message]:
    worst = max(moments, key=lambda moment: moment.cost)
    move, points = worst.at + 1, _points(worst.cost)
    if len(moments) == 1:
        yield Message("story.win_mistake" if won else "story.mistake", move=move, count=points)
    else:
        yield Message(
            "story.win_mistakes" if won else "story.mistakes",
            move=move,
            count=points,
            mistakes=len(moments),
        )
    if (rest := cost - sum(moment.cost for moment in moments)) >= _NOTABLE:
        yield Message("story.smaller_slips", count=_points(rest))
    if abs(luck) >= _NOTABLE:
        yield _luck(luck)


def _luck(luck: float) -> Message:
    return Message("story.good_luck" if luck > 0 else "story.bad_luck", count=_points(abs(luck)))


def _points(share: float) -> int:
    return round(100 * share)
