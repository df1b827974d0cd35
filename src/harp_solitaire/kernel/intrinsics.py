"""Processor instructions that Numba does not expose. They work in compiled code only."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending
from numba.core import types

from .compiling import Words

_intrinsic: Any = extending.intrinsic
_WORD: Any = types.int64
_POINTER: Any = types.CPointer(_WORD)  # type: ignore[no-untyped-call]


def _pointer(_: Any, words: Any, offset: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        start = arguments[0]
        if isinstance(words, types.Array):
            start = context.make_array(words)(context, builder, start).data
        return builder.gep(start, [arguments[1]])

    return (_POINTER(words, _WORD), emit) if words.dtype == _WORD else None


def _count_bits(_: Any, word: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return _WORD(_WORD), emit


def _lowest_bit(_: Any, word: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.Constant(ir.IntType(1), 0))

    return _WORD(_WORD), emit


def _add_hash(_: Any, total: Any, word: Any, salt: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        total, word, salt = arguments
        narrow, wide = ir.IntType(64), ir.IntType(128)
        word = builder.xor(word, salt)
        for odd in (0x9E3779B97F4A7C15, 0xD6E8FEB86659FD93):
            product = builder.mul(builder.zext(word, wide), ir.Constant(wide, odd))
            high = builder.trunc(builder.lshr(product, ir.Constant(wide, 64)), narrow)
            word = builder.xor(builder.trunc(product, narrow), high)
        return builder.add(total, word)

    return _WORD(_WORD, _WORD, _WORD), emit


pointer: Callable[[Words, int], Words] = _intrinsic(_pointer)
"""`pointer(words, offset)` points into a contiguous int64 array, or on from another pointer."""

count_bits: Callable[[int], int] = _intrinsic(_count_bits)

lowest_bit: Callable[[int], int] = _intrinsic(_lowest_bit)
"""The place of the lowest set bit."""

add_hash: Callable[[int, int, int], int] = _intrinsic(_add_hash)
"""`add_hash(total, word, salt)` adds a hash of `word` to `total`, wrapping round."""
