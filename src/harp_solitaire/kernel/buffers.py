"""The memory that Python hands to compiled code.

A browser has no NumPy, so there a stand-in for this module gives memoryviews. Python code may
therefore only index and slice a buffer, assign a buffer to a slice, and use `len`, `nbytes` and
`tolist`.
"""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.int64]
Rows = NDArray[np.int16]

MEMORY_CAP: float = math.inf
"""The most bytes that one search may take, even if its caller allows more."""
_CACHE_LINE = 64


def zeros(size: int) -> Array:
    return np.zeros(size, np.int64)


def empty(size: int) -> Array:
    return np.empty(size, np.int64)


def words(values: Sequence[int] | Array) -> Array:
    """A new buffer that holds these values."""
    return np.array(values, np.int64)


def read_weights(file: Path) -> Array:
    """Loads a table of int16: see `weights_in_words`."""
    with np.load(file) as stored:
        return weights_in_words(stored["weights"].astype(np.int16))


def weights_in_words(table: Rows) -> Array:
    """A copy of a table, four weights to a word. It is aligned, so rows fill whole cache lines."""
    weights = table.reshape(-1).view(np.int64)
    room = empty(len(weights) + _CACHE_LINE // 8)
    aligned = room[-room.ctypes.data % _CACHE_LINE // 8 :][: len(weights)]
    aligned[:] = weights
    return aligned
