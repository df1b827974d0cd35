"""Statistics of rollouts."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Mean(NamedTuple):
    mean: float
    error: float
    """Its standard error."""


def mean_and_error(values: Sequence[float]) -> Mean:
    """`fsum` makes them the same on every machine."""
    mean = math.fsum(values) / len(values)
    variance = math.fsum((value - mean) * (value - mean) for value in values) / (len(values) - 1)
    return Mean(mean, math.sqrt(variance / len(values)))
