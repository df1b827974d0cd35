"""Statistics of rollouts and of win rates."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

Z_95 = NormalDist().inv_cdf(0.975)


class Mean(NamedTuple):
    mean: float
    error: float
    """Its standard error."""


def mean_and_error(values: Sequence[float]) -> Mean:
    """`fsum` makes them the same on every machine."""
    mean = math.fsum(values) / len(values)
    variance = math.fsum((value - mean) * (value - mean) for value in values) / (len(values) - 1)
    return Mean(mean, math.sqrt(variance / len(values)))


def wilson(rate: float, deals: int, z: float = Z_95) -> tuple[float, float]:
    """Wilson's score interval, which stays honest near 0 and 100%, where Harp's rates lie."""
    pull = z**2 / deals
    middle = (rate + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return 0.0 if rate == 0 else middle - reach, 1.0 if rate == 1 else middle + reach
