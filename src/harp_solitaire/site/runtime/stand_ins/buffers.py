"""`kernel.buffers` in a browser, where a buffer is a memoryview."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate, product
from operator import add
from pathlib import Path

Array = memoryview

MEMORY_CAP = 96 * 2**20
"""WebAssembly's memory never shrinks, and a phone ends a tab that grows large."""


def zeros(size: int) -> memoryview:
    return memoryview(bytearray(8 * size)).cast("q")


empty = zeros


def words(values: Sequence[int]) -> memoryview:
    return memoryview(array("q", values.tobytes() if isinstance(values, memoryview) else values))


def read_weights(file: Path) -> memoryview:
    """Undo `networks.delta_encoded`."""
    rows, units = _rows(file)
    signs = _in_every_place(0x8000, units)  # Added first, so that no weight borrows from the next.
    table = b"".join(((row + signs) ^ signs).to_bytes(2 * units, "little") for row in rows)
    return memoryview(bytearray(table)).cast("q")


def _rows(file: Path) -> tuple[Iterable[int], int]:
    """Each row as one long integer with 16 bits for each unit, so that one sum adds them all."""
    heading, _, data = file.with_suffix(".delta").read_bytes().partition(b"\n")
    count, bias, *bases = heading.decode().split()
    units, table = int(count), bytearray(len(data))
    width, biases = 2 * units, _in_every_place(int(bias), units)
    height = len(data) // width
    for plane, unit in product(range(2), range(units)):
        at = (plane * units + unit) * height
        table[2 * unit + plane :: width] = data[at : at + height]
    starts = range(0, len(table), width)
    rows: Iterable[int] = accumulate(
        int.from_bytes(table[at : at + width], "little") - biases for at in starts
    )
    for base in bases:
        rows = map(add, rows, _rows(file.with_name(base))[0])
    return rows, units


def _in_every_place(value: int, units: int) -> int:
    return sum(value << 16 * unit for unit in range(units))
