"""`kernel.compiling` in a browser, where an entry is a call into the kernels' WebAssembly.

They are loaded into Python's own memory, so no buffer is copied. See `lowering` for the call.
"""

import ctypes
from array import array
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

Words: TypeAlias = Any
ZERO = 0

_kernels = ctypes.CDLL(str(Path(__file__).with_name("kernels.wasm")))


def compiled(function: Callable[..., Any]) -> None:
    """Python cannot call these."""


def entry(function: Callable[..., Any]) -> Callable[..., Any]:
    kernel = _kernels[f"{function.__module__}.{function.__name__}"]

    def call(*arguments: Any) -> Any:
        block = array("q")
        for value in arguments:
            if isinstance(value, memoryview):
                start = ctypes.addressof(ctypes.c_char.from_buffer(value))
                shape, strides = value.shape or (), value.strides or ()
                size = value.nbytes // value.itemsize
                block.extend((0, 0, size, value.itemsize, start, *shape, *strides))
            else:
                block.append(value)
        count = kernel(block.buffer_info()[0])
        if count < 0:
            raise RuntimeError(f"{function.__module__}.{function.__name__} failed.")
        return tuple(block[:count]) if count > 1 else block[0] if count else None

    return call


def cache_has_gaps() -> bool:
    return False
