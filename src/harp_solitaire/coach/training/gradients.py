"""Backpropagation, and the linear transform between parameters and weights.

The arithmetic is in a fixed order, and uses only operations whose results IEEE 754 defines exactly,
so that training gives the same weights on any machine.
"""

from typing import Any

import numpy as np

from ...kernel.compiling import compiled, entry
from ..calibration import sigmoid
from ..intrinsics import add_row
from ..network import HIDDEN_UNITS

_sigmoid = compiled(sigmoid)


@entry
def add_gradient(
    gradient: Any, weights: Any, hidden: Any, leaves: Any, result: float, td_lambda: float
) -> None:
    """Add the gradient of the cross-entropy loss over one game.

    This is TD-Leaf(λ): the positions trained on are the leaves of the principal variations, and
    each one's target is its λ-return, computed backwards from the result.
    """
    target = result
    for plan in range(len(leaves) - 1, -1, -1):
        count, output = leaves[plan, 0], leaves[plan, 1]
        for unit in range(HIDDEN_UNITS):
            hidden[unit] = 0
        for index in range(2, count + 1):
            add_row(hidden, 0, weights, leaves[plan, index], 1.0)
        logit = 0.0
        for unit in range(HIDDEN_UNITS):
            hidden[unit] *= np.float32(hidden[unit] > 0)
            logit += hidden[unit] * weights[output, unit]
        prediction = _sigmoid(logit)
        error = np.float32(prediction - target)
        target = td_lambda * target + (1 - td_lambda) * prediction
        add_row(gradient, output, hidden, 0, error)
        for unit in range(HIDDEN_UNITS):
            hidden[unit] = error * weights[output, unit] * np.float32(hidden[unit] > 0)
        for index in range(2, count + 1):
            add_row(gradient, leaves[plan, index], hidden, 0, 1.0)


@entry
def add_transformed(to: Any, rows: Any, matrix: Any, stride: int) -> None:
    """Add `matrix @ rows` along the axis of a family whose neighbours are `stride` rows apart."""
    size = len(matrix)
    for row in range(len(rows)):
        place = row // stride % size
        for other in range(size):
            add_row(to, row, rows, row + (other - place) * stride, matrix[place, other])
