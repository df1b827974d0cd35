"""Backpropagation, Adam, and the linear transform between parameters and weights.

The arithmetic is in a fixed order, and uses only operations whose results IEEE 754 defines exactly,
so that training gives the same weights on any machine.
"""

from typing import Any

import numpy as np

from ...kernel.compiling import compiled, entry
from ..calibration import sigmoid
from ..network import HEAD_UNITS, HIDDEN_UNITS, MOST_HIDDEN
from .intrinsics import add_row, dot_rows

_sigmoid = compiled(sigmoid)

# The rows of the scratch table. Those from `_SUMS` on are the hidden sums of a game's positions.
_ACTIVATIONS, _ERRORS, _TOTAL, _SUMS = range(4)
SPARE_ROWS = _SUMS + 1


@entry
def add_gradient(
    gradient: Any,
    weights: Any,
    scratch: Any,
    values: Any,
    trail: Any,
    luck: Any,
    head: int,
    result: float,
    td_lambda: float,
) -> None:
    """Add the gradient of one head's cross-entropy loss over a trail (see `self_play`).

    Head 0, the value, learns by TD-Leaf(λ): each leaf's target is its λ-return, computed backwards
    from the result, less the luck since. That leaves its predictions in `values`, which are the
    promise's targets.

    A position's sums are those of the one before, with the changes made. So the gradient of a
    change is the total of the gradients of the sums from there to the end of the game.
    """
    for unit in range(HIDDEN_UNITS):
        scratch[_TOTAL, unit] = scratch[_SUMS, unit] = 0
    plans = end = 0
    while end < len(trail):
        plans += 1
        for unit in range(HIDDEN_UNITS):
            scratch[_SUMS + plans, unit] = scratch[_SUMS + plans - 1, unit]
        for index in range(end + 1, end + 1 + trail[end]):
            sign = trail[index] >> 15
            add_row(scratch, _SUMS + plans, weights, trail[index] ^ sign, np.float32(sign | 1))
        end += trail[end] + 3

    target = result
    for plan in range(plans, 0, -1):
        count, row = trail[end - 1], trail[end - 2] + 2 * HEAD_UNITS * head
        end -= count + 3
        sums = _SUMS + plan
        for unit in range(HIDDEN_UNITS):
            level = _clip(scratch[sums, unit], MOST_HIDDEN)
            curved = _clip(level, 2)
            scratch[_ACTIVATIONS, unit] = curved * (level + level - curved) * np.float32(0.25)
            scratch[sums, unit] = curved * np.float32(0.5)  # The activation's slope.
            scratch[_ERRORS, unit] = 0
        logit, active = 0.0, 0
        for unit in range(HEAD_UNITS):
            output = dot_rows(scratch, _ACTIVATIONS, weights, row + 2 * unit)
            live = (output > 0) | (unit == 0)
            logit += _share(unit) * output * live
            active |= live << unit
        prediction = _sigmoid(logit)
        target = values[plan] if head else target - luck[plan - 1]
        error = prediction - target
        values[plan], target = prediction, td_lambda * target + (1 - td_lambda) * prediction
        for unit in range(HEAD_UNITS):
            share = np.float32(error * _share(unit) * (active >> unit & 1))
            add_row(gradient, row + 2 * unit, scratch, _ACTIVATIONS, share)
            add_row(scratch, _ERRORS, weights, row + 2 * unit, share)
        for unit in range(HIDDEN_UNITS):
            scratch[_TOTAL, unit] += scratch[_ERRORS, unit] * scratch[sums, unit]
        for index in range(end + 1, end + 1 + count):
            sign = trail[index] >> 15
            add_row(gradient, trail[index] ^ sign, scratch, _TOTAL, np.float32(sign | 1))


@compiled
def _clip(level: Any, most: int) -> Any:
    level = level if level > 0 else np.float32(0)
    return level if level < np.float32(most) else np.float32(most)


@compiled
def _share(unit: int) -> float:
    """What a head's output takes of one of its units."""
    return 1.0 if unit == 0 else 0.25 if unit & 1 else -0.25


@entry
def adam_step(
    coefficients: Any, mean: Any, square: Any, gradient: Any, rate: Any, decay: Any
) -> None:
    """All are float32. `mean` and `square` are the moments, and β1 is 0.8."""
    for index in range(len(gradient)):
        slope = gradient[index]
        mean[index] += (slope - mean[index]) * np.float32(0.2)
        square[index] += (slope * slope - square[index]) * decay
        coefficients[index] -= rate * mean[index] / (np.sqrt(square[index]) + np.float32(1e-3))


@entry
def transform(rows: Any, spare: Any, axes: Any, matrices: Any) -> None:
    """Multiply `rows` in place along each axis, by the matrix for its size.

    An axis is its family's first row and end, its size, and how far apart its neighbours are.
    """
    for axis in range(len(axes)):
        size, stride = axes[axis, 2], axes[axis, 3]
        for block in range(axes[axis, 0], axes[axis, 1], size * stride):
            for first in range(block, block + stride):
                for place in range(size):
                    for unit in range(HIDDEN_UNITS):
                        spare[place, unit] = rows[first + place * stride, unit]
                        rows[first + place * stride, unit] = 0
                for other in range(size):
                    for place in range(size):
                        factor = matrices[size, place, other]
                        add_row(rows, first + place * stride, spare, other, factor)
