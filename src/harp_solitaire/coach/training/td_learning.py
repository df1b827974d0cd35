"""A network that learns from its own games.

Games are few beside the number of weights. So what is learnt is not the rows themselves but
cosine waves over each family of rows, with the quick waves damped: what holds for a 7 over three
cards then holds nearly for an 8 over four, until the games show otherwise.
"""

import math
from collections import deque
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...engine import Rules
from ...engine.deals import deal
from ..driver import play
from ..features import OUTPUT, ROWS, RULES, SHAPES
from ..levels import Effort
from ..network import LANES, SCALE
from .gradients import add_mixed, add_slope

Rows = NDArray[np.float32]

_BATCH = 16
_MEMORY = 6000


class Learner:
    def __init__(self, start: Rows | None = None) -> None:
        self._chance = np.random.RandomState(1)  # NumPy promises that this stream never changes.
        self._start = self._untrained() if start is None else start
        self._weights, self.average = self._start, self._start.copy()
        self._waves, self._mean, self._square = np.zeros((3, ROWS, LANES), np.float32)
        self._games: deque[tuple[NDArray[np.int16], float]] = deque(maxlen=_MEMORY)
        self._steps = 0

    def _untrained(self) -> Rows:
        noise = (self._chance.random_sample((ROWS, LANES)) - 0.5) * 0.02
        rows = _spread(noise.astype(np.float32), back=False)
        rows[OUTPUT : OUTPUT + 2] = [-0.25, 0.25] * (LANES // 2)
        rows[RULES : RULES + 6] += np.float32(0.3)  # So that every lane starts out alive.
        return rows

    @property
    def network(self) -> NDArray[np.int16]:
        """The weights that play: a running average, in integers."""
        return np.rint(self.average * SCALE).astype(np.int16)

    def practise(self, deals: list[tuple[Rules, int]], effort: Effort) -> list[bool]:
        """Play some deals and remember them. Returns which were won."""
        network, wins = self.network.reshape(-1).view(np.int64), []
        for rules, number in deals:
            game = play(deal(rules, number), network, effort)
            wins.append(game.home == rules.pack_size)
            # A loss earns a little for coming close, or a beginner would have nothing to go by.
            freed = 1 - game.left / rules.pack_size
            notes = game.notes[:, : game.notes[:, 0].max() + 1].copy()
            self._games.append((notes, 1.0 if wins[-1] else 0.3 * freed * freed * freed))
        return wins

    def study(self, rate: float, trust: float, recent: int) -> None:
        """Take one Adam step on a few of the `recent` last games."""
        slope, lanes = np.zeros((ROWS, LANES), np.float32), np.empty(LANES, np.float32)
        for back in self._chance.randint(0, min(recent, len(self._games)), _BATCH, np.int64):
            add_slope(slope, self._weights, lanes, *self._games[-1 - back], trust)
        slope = _spread(slope, back=True)
        self._steps += 1
        self._mean += (slope - self._mean) * np.float32(0.2)
        self._square += (slope * slope - self._square) * np.float32(max(0.01, 1 / self._steps))
        self._waves -= np.float32(rate) * self._mean / (np.sqrt(self._square) + np.float32(1e-3))
        self._weights = self._start + _spread(self._waves, back=False)
        self.average += (self._weights - self.average) * np.float32(0.02)


def _spread(rows: Rows, *, back: bool) -> Rows:
    """From waves to rows, or with `back` from a gradient for rows to one for waves."""
    families, first = [], 0
    for shape in SHAPES:
        stride = math.prod(shape)
        family = rows[first : first + stride]
        first += stride
        for size in shape:
            stride //= size
            mixed = np.zeros_like(family)
            add_mixed(mixed, family, _waves(size, back), stride)
            family = mixed
        families.append(family)
    return np.concatenate(families)


@cache
def _waves(size: int, back: bool) -> Any:
    def height(place: int, wave: int) -> float:
        # Rounded, since the last digit of a cosine differs between maths libraries.
        cosine = round(math.cos(math.pi * (place + 0.5) * wave / size), 4)
        return cosine * 0.5 / wave if wave else 1

    waves = np.array([[height(p, w) for w in range(size)] for p in range(size)], np.float32)
    return waves.T.copy() if back else waves
