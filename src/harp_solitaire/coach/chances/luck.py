"""Luck: the card that came, against all that could have come."""

import math
import threading

from ...engine import Position
from ...engine.table import Table
from ..calibration import clip_chance
from .evaluator import estimate_of, glances, outcomes

_ROUNDS = 4


def luck_of(blank: Position, shown: Table, cancel: threading.Event | None = None) -> float:
    """The chance with the cards that `shown` has for the face-up "??", less the mean over all.

    Every card is valued by the same narrow search, so luck averages 0 whoever is playing. A card
    matters less where the game is nearly decided, so the odds of all are first scaled alike, until
    their mean is the evaluator's chance.
    """
    from .sampling import cards_shown

    came, possible = cards_shown(blank, shown), outcomes(blank)
    if len(came) > 1:
        possible = (*possible, came)  # Among samples, it must count as one more.
    wanted = estimate_of(blank, cancel).chance
    chances = [*map(clip_chance, glances(blank, possible))]
    for _ in range(_ROUNDS):
        mean = math.fsum(chances) / len(chances)
        scale = wanted / (1 - wanted) * (1 - mean) / mean
        chances = [scale * chance / (scale * chance + 1 - chance) for chance in chances]
    return chances[possible.index(came)] - math.fsum(chances) / len(chances)
