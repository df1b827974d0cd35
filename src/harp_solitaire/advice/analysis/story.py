"""A game in one line. It calls nothing lost, and no move a mistake that was not measured."""

from collections.abc import Sequence

from ..hints.reasons import count
from .moments import Moment

_NOTABLE = 0.15
"""Luck, a sum of small costs or a chance is worth a word from this size."""


def story(
    won: bool, moments: Sequence[Moment], cost: float, luck: float, left: float, like_coach: bool
) -> str:
    """`cost` and `luck` are the whole game's, and `left` is the chance at its end.

    Slips too small for the network to see count as luck. So praise also needs play `like_coach`.
    """
    cards = f"{'Good luck added' if luck > 0 else 'Bad luck took'} {_points(abs(luck))}."
    if moments:
        worst = max(moments, key=lambda moment: moment.cost)
        lead = "A win, though move" if won else "Move"
        more = f", the worst of {count(len(moments), 'mistake')}" if len(moments) > 1 else ""
        told = [f"{lead} {worst.at + 1} cut your chance by {_points(worst.cost)}{more}."]
        if (rest := cost - sum(moment.cost for moment in moments)) >= _NOTABLE:
            told.append(f"Smaller slips may have cost {_points(rest)}.")
        return " ".join([*told, cards] if abs(luck) >= _NOTABLE else told)
    if cost >= _NOTABLE:
        lead = "A win. " if won else ""
        return f"{lead}No mistake was confirmed, but small slips may have cost {_points(cost)}."
    if not like_coach:
        lead = "A win. " if won else ""
        fall = f" New cards and small slips took {_points(-luck)}." if luck <= -_NOTABLE else ""
        return f"{lead}No mistake was confirmed, though most moves were not the coach's.{fall}"
    if won:
        return "A well-played win: no mistake was found."
    if left >= _NOTABLE:
        return "No mistake was found, and the game still has a fair chance."
    if luck <= -_NOTABLE:
        return f"Well played, with bad luck: no mistake was found. {cards}"
    return "No mistake was found."


def _points(share: float) -> str:
    return count(round(100 * share), "point")
