"""From what some games show to their player's win rate, by linear regression.

Twenty results alone are out by 11 points for a middling player. So the regression also weighs luck
and regret. `benchmarks/level.py fit` fits it, on players of many kinds.
"""

import json
import math
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

from ...coach.calibration import sigmoid
from .regret import Stretch

VERSION = 3
"""Raise it when a game's features or its report card would change. Hosts keep those."""
_SLIP = 0.1
"""In logits."""
_Z = 2.0
"""More than the 1.645 of a 90% interval, since people are not the players that it knows."""


class Features(NamedTuple):
    won: float
    home: float
    luck: float
    """The first chance, and what each new card then added."""
    slips: float
    """The share of the first pass's stretches that lost value."""
    halfway: float
    """The chance at the end of the first pass."""
    at_stake: float
    """This and the next two are sums over the later passes."""
    regret: float
    small_regret: float
    """No stretch counts for more than one logit."""


def features_of(won: bool, stretches: Sequence[Stretch]) -> tuple[float, ...]:
    first = [each for each in stretches if each.pass_number == 1] or stretches[:1]
    later = [each for each in stretches if each.pass_number > 1]
    cards = (sigmoid(then.before) - sigmoid(now.after) for now, then in pairwise(stretches))
    found = Features(
        won=won,
        home=stretches[-1].home / 104,
        luck=sigmoid(stretches[0].before) + math.fsum(cards),
        slips=sum(each.before - each.after > _SLIP for each in first) / len(first),
        halfway=sigmoid(first[-1].after),
        at_stake=math.fsum(sigmoid(each.before) * sigmoid(-each.before) for each in later),
        regret=math.fsum(each.before - each.after for each in later),
        small_regret=math.fsum(min(max(each.before - each.after, -1), 1) for each in later),
    )
    return tuple(round(float(value), 3) for value in found)


def inputs(games: Sequence[Sequence[float]], game: str) -> list[float]:
    """A constant, a mark for Strict Harp, and each feature's mean."""
    means = (math.fsum(values) / len(games) for values in zip(*games, strict=True))
    return [1.0, float(game == "harp-strict"), *means]


def spread(share: float) -> float:
    """How an error's size goes with the share. It is 1 at a half."""
    return math.sqrt((0.1 + share * (1 - share)) / 0.35)


def predicted(games: Sequence[Sequence[float]], game: str) -> tuple[float, tuple[float, float]]:
    """The share, and its 90% interval. Each number of games has its own weights."""
    *weights, error = _fits()[len(games) - 1]
    share = math.fsum(w * x for w, x in zip(weights, inputs(games, game), strict=True))
    share = min(max(share, 0.01), 0.99)
    half = _Z * error * spread(share)
    low, high = math.floor(100 * (share - half)), math.ceil(100 * (share + half))
    return round(share, 2), (max(low, 0) / 100, min(high, 100) / 100)


@cache
def _fits() -> list[list[float]]:
    """For one game, two games and so on: the weights, and then the standard error at a half."""
    return list(json.loads(files(__package__).joinpath("regression.json").read_text("ascii")))
