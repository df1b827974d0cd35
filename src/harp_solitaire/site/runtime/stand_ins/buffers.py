"""`kernel.buffers` in a browser, where a buffer is a memoryview."""

from array import array
from collections.abc import Sequence
from pathlib import Path

Array = Rows = memoryview

MEMORY_CAP = 96 * 2**20
"""WebAssembly's memory never shrinks, and a phone ends a tab that grows large."""


def zeros(size: int) -> memoryview:
    return memoryview(bytearray(8 * size)).cast("q")


empty = zeros


def words(values: Sequence[int]) -> memoryview:
    return memoryview(array("q", values.tobytes() if isinstance(values, memoryview) else values))


def empty_rows(count: int, width: int) -> memoryview:
    return memoryview(bytearray(2 * count * width)).cast("h", (count, width))


def read_weights(file: Path) -> memoryview:
    """Undo `sources.split_bytes`."""
    planes = file.with_suffix(".planes").read_bytes()
    weights, half = bytearray(len(planes)), len(planes) // 2
    weights[0::2], weights[1::2] = planes[:half], planes[half:]
    return memoryview(weights).cast("q")
