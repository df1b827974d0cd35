"""Temporal-difference learning from self-play, with a replay buffer and Adam.

Games are few beside the number of weights. So each family of rows is parametrised by its
coefficients in a DCT basis, with the high frequencies damped. That is a smoothness prior: what
holds for a 7 over three cards holds nearly for an 8 over four, until the games show otherwise.
"""

import math
from collections import deque
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...engine import Rules
from ...engine.deals import deal
from ...kernel.packing import pack
from ..driver import play_on
from ..features import OUTPUT, ROWS, RULES, SHAPES, STOCK_UNSEEN
from ..levels import Limits
from ..network import HIDDEN_UNITS, SCALE
from .gradients import add_gradient, add_transformed

Rows = NDArray[np.float32]

_BATCH_SIZE = 16
_REPLAY_CAPACITY = 6000
_CARELESS = Limits(1, 1, 1, 0, 1)
"""With a network of zeros, this plays whatever frees a card."""


class TDLearner:
    def __init__(self, start: Rows | None = None) -> None:
        self._rng = np.random.RandomState(1)  # NumPy promises that this stream never changes.
        self._start = self._initial_weights() if start is None else start
        self._weights, self.average = self._start, self._start.copy()
        zeros = np.zeros((3, ROWS, HIDDEN_UNITS), np.float32)
        self._coefficients, self._first_moment, self._second_moment = zeros
        self._replay: deque[tuple[NDArray[np.int16], float]] = deque(maxlen=_REPLAY_CAPACITY)
        self._steps = 0

    def _initial_weights(self) -> Rows:
        noise = (self._rng.random_sample((ROWS, HIDDEN_UNITS)) - 0.5) * 0.02
        rows = _transform(noise.astype(np.float32), transpose=False)
        rows[OUTPUT : OUTPUT + 2] = [-0.25, 0.25] * (HIDDEN_UNITS // 2)
        rows[RULES : RULES + 6] += np.float32(0.3)  # A bias, so that no ReLU starts dead.
        return rows

    @property
    def network(self) -> NDArray[np.int16]:
        """The weights that play: an exponential moving average, quantised."""
        return np.rint(self.average * SCALE).astype(np.int16)

    def self_play(
        self, deals: list[tuple[Rules, int]], limits: Limits, shaping: float, exploring: int
    ) -> list[bool]:
        """Play some deals into the replay buffer. Returns which were won. See `Stage`."""
        network, wins = self.network.reshape(-1).view(np.int64), []
        for rules, number in deals:
            packed, stock_unseen = pack(deal(rules, number)), True
            explores = exploring > 0 and not self._rng.randint(exploring)
            if explores:
                plans = self._rng.randint(1, rules.pack_size)
                opening = play_on(packed, True, np.zeros_like(network), _CARELESS, plans)
                stock_unseen = bool(opening.work[STOCK_UNSEEN])
            # A player need not look through the stock first, so some games show that phase too.
            game = play_on(packed, stock_unseen, network, limits, look=not explores)
            wins.append(game.home == rules.pack_size)
            freed = 1 - game.left / rules.pack_size
            leaves = game.leaves[:, : game.leaves[:, 0].max(initial=0) + 1].copy()
            self._replay.append((leaves, 1.0 if wins[-1] else shaping * freed * freed * freed))
        return wins

    def optimiser_step(self, learning_rate: float, td_lambda: float, replay_window: int) -> None:
        """Take one Adam step (β1 = 0.8, β2 = 0.99) on a batch from the latest games."""
        gradient = np.zeros((ROWS, HIDDEN_UNITS), np.float32)
        hidden = np.empty(HIDDEN_UNITS, np.float32)
        window = min(replay_window, len(self._replay))
        for age in self._rng.randint(0, window, _BATCH_SIZE, np.int64):
            add_gradient(gradient, self._weights, hidden, *self._replay[-1 - age], td_lambda)
        gradient = _transform(gradient, transpose=True)
        self._steps += 1
        self._first_moment += (gradient - self._first_moment) * np.float32(0.2)
        decay = np.float32(max(0.01, 1 / self._steps))  # A plain mean at first, which has no bias.
        self._second_moment += (gradient * gradient - self._second_moment) * decay
        deviation = np.sqrt(self._second_moment) + np.float32(1e-3)
        self._coefficients -= np.float32(learning_rate) * self._first_moment / deviation
        self._weights = self._start + _transform(self._coefficients, transpose=False)
        self.average += (self._weights - self.average) * np.float32(0.02)


def _transform(rows: Rows, *, transpose: bool) -> Rows:
    """From DCT coefficients to weights. The transpose carries a gradient the other way."""
    families, first = [], 0
    for shape in SHAPES:
        stride = math.prod(shape)
        family = rows[first : first + stride]
        first += stride
        for size in shape:
            stride //= size
            mixed = np.zeros_like(family)
            add_transformed(mixed, family, _dct_basis(size, transpose), stride)
            family = mixed
        families.append(family)
    return np.concatenate(families)


@cache
def _dct_basis(size: int, transpose: bool) -> Any:
    def amplitude(place: int, frequency: int) -> float:
        # Rounded, since the last digit of a cosine differs between maths libraries.
        cosine = round(math.cos(math.pi * (place + 0.5) * frequency / size), 4)
        return cosine * 0.5 / frequency if frequency else 1

    basis = np.array([[amplitude(p, f) for f in range(size)] for p in range(size)], np.float32)
    return basis.T.copy() if transpose else basis
