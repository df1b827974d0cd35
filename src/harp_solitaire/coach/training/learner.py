"""Temporal-difference learning from a replay buffer, with Adam.

Games are few beside the number of weights. So each family of rows is parametrised by its
coefficients in a DCT basis, with the high frequencies damped. That is a smoothness prior: what
holds for a 7 over three cards holds nearly for an 8 over four, until the games show otherwise.
"""

import math
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..driver import MAX_PLANS
from ..families import OUTPUT, ROWS, RULES, SHAPES
from ..network import HEAD_SCALE, HEAD_UNITS, HIDDEN_UNITS, SCALE
from .gradients import SPARE_ROWS, adam_step, add_gradient, transform
from .self_play import Record

Rows = NDArray[np.float32]

_BATCH_SIZE = 64
"""In games. The promise has far less noise to average out, and learns from a third of them."""
_LONGEST_AXIS = max(map(max, SHAPES))


class Learner:
    def __init__(self, start: Rows | None = None) -> None:
        self._rng = np.random.RandomState(1)  # NumPy promises that this stream never changes.
        self._start = self._initial_weights() if start is None else start
        self._weights, self.average = self._start.copy(), self._start.copy()
        self._adam = np.zeros((3, ROWS * HIDDEN_UNITS), np.float32)  # Coefficients, two moments.
        self._replay: list[Record] = []
        self._steps = 0

    def _initial_weights(self) -> Rows:
        noise = (self._rng.random_sample((ROWS, HIDDEN_UNITS)) - 0.5).astype(np.float32)
        rows = noise * np.float32(0.02)
        to_weights(rows)
        # Both offsets keep units from starting dead.
        rows[RULES : RULES + 6] += np.float32(0.8)
        rows[OUTPUT:RULES] = noise[OUTPUT:RULES:2].repeat(2, 0) * np.float32(0.4) + np.float32(0.02)
        for linear in (OUTPUT, OUTPUT + 2 * HEAD_UNITS):
            rows[linear : linear + 2] = [-0.125, 0.125] * (HIDDEN_UNITS // 2)
        return rows

    @property
    def network(self) -> NDArray[np.int16]:
        """The weights that play: an exponential moving average, quantised."""
        scaled: Rows = self.average * np.float32(SCALE)
        scaled[OUTPUT:RULES] *= HEAD_SCALE // SCALE
        return np.rint(scaled).astype(np.int16)

    def remember(self, games: list[Record], window: int) -> None:
        self._replay = (self._replay + games)[-window:]

    def step(self, learning_rate: float, td_lambda: float) -> None:
        """Take one Adam step on a batch of the games remembered, if there are any."""
        if not self._replay:
            return
        gradient = np.zeros((ROWS, HIDDEN_UNITS), np.float32)
        scratch = np.empty((SPARE_ROWS + MAX_PLANS, HIDDEN_UNITS), np.float32)
        tables = gradient, self._weights, scratch, np.empty(1 + MAX_PLANS)
        for place, pick in enumerate(
            self._rng.randint(0, len(self._replay), _BATCH_SIZE, np.int64)
        ):
            leaves, roots, result, luck = self._replay[pick]
            add_gradient(*tables, leaves, luck, 0, result, td_lambda)
            if not place % 3:
                add_gradient(*tables, roots, luck, 1, result, td_lambda)
        to_weights(gradient, transpose=True)
        self._steps += 1
        decay = max(0.01, 1 / self._steps)  # A plain mean at first, which has no bias.
        coefficients, mean, square = self._adam
        rates = np.float32(learning_rate), np.float32(decay)
        adam_step(coefficients, mean, square, gradient.reshape(-1), *rates)
        self._weights[:] = coefficients.reshape(ROWS, HIDDEN_UNITS)
        to_weights(self._weights)
        self._weights += self._start
        change = np.subtract(self._weights, self.average, out=gradient)
        change *= np.float32(max(0.005, 10 / (self._steps + 200)))
        self.average += change


def unquantised(network: NDArray[np.int16]) -> Rows:
    """The inverse of `Learner.network`."""
    rows = network.astype(np.float32) / np.float32(SCALE)
    rows[OUTPUT:RULES] /= HEAD_SCALE // SCALE
    return rows


def to_weights(rows: Rows, *, transpose: bool = False) -> None:
    """Turn DCT coefficients into weights, in place. The transpose carries a gradient back."""
    spare = np.empty((_LONGEST_AXIS, HIDDEN_UNITS), np.float32)
    transform(rows, spare, _axes(), _dct_bases(transpose))


@cache
def _axes() -> Any:
    axes, end = [], 0
    for shape in SHAPES:
        first, end = end, end + math.prod(shape)
        axes += [(first, end, size, math.prod(shape[at + 1 :])) for at, size in enumerate(shape)]
    return np.array(axes, np.int64)


@cache
def _dct_bases(transpose: bool) -> Any:
    """A matrix for each size of axis."""
    bases = np.ones((_LONGEST_AXIS + 1, _LONGEST_AXIS, _LONGEST_AXIS), np.float32)
    for size in {size for shape in SHAPES for size in shape}:
        for place, frequency in np.ndindex(size, size):
            # Rounded, since the last digit of a cosine differs between maths libraries.
            cosine = round(math.cos(math.pi * (place + 0.5) * frequency / size), 4)
            bases[size, place, frequency] = cosine * 0.5 / frequency if frequency else 1
    return bases.transpose(0, 2, 1).copy() if transpose else bases
