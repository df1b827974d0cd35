"""The arithmetic of learning.

It is in a fixed order, and uses only operations whose results IEEE 754 defines exactly, so that
training gives the same weights on any machine.
"""

from typing import Any

import numpy as np

from ...kernel.compiling import compiled, entry
from ..network import LANES, add_row


@compiled
def _chance(odds: float) -> float:
    """The logistic function, with the exponential taken as a limit."""
    power = 1.0 + abs(odds) / 4096.0
    for _ in range(12):
        power *= power
    return 1.0 / (1.0 + power) if odds < 0 else power / (1.0 + power)


@entry
def add_slope(
    slope: Any, weights: Any, lanes: Any, notes: Any, result: float, trust: float
) -> None:
    """Add the gradient of the cross-entropy for the goals of one game, by TD(λ) with λ = `trust`.

    Each goal should be worth what came after it: a blend of the later goals and the result.
    """
    target = result
    for plan in range(len(notes) - 1, -1, -1):
        count, output = notes[plan, 0], notes[plan, 1]
        for lane in range(LANES):
            lanes[lane] = 0
        for index in range(2, count + 1):
            add_row(lanes, 0, weights, notes[plan, index], 1.0)
        odds = 0.0
        for lane in range(LANES):
            lanes[lane] *= np.float32(lanes[lane] > 0)
            odds += lanes[lane] * weights[output, lane]
        hope = _chance(odds)
        miss = np.float32(hope - target)
        target = trust * target + (1 - trust) * hope
        add_row(slope, output, lanes, 0, miss)
        for lane in range(LANES):
            lanes[lane] = miss * weights[output, lane] * np.float32(lanes[lane] > 0)
        for index in range(2, count + 1):
            add_row(slope, notes[plan, index], lanes, 0, 1.0)


@entry
def add_mixed(to: Any, rows: Any, mix: Any, stride: int) -> None:
    """Add `mix @ rows` along one axis of a family of rows, whose steps are `stride` rows long."""
    size = len(mix)
    for row in range(len(rows)):
        place = row // stride % size
        for other in range(size):
            add_row(to, row, rows, row + (other - place) * stride, mix[place, other])
