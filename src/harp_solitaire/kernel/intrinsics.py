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

# Odd numbers with evenly mixed bits. The first is 2^64 over the golden ratio.
_MULTIPLIERS = (0x9E3779B97F4A7C15, 0xD6E8FEB86659FD93)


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


def _leading_zeros(_: Any, word: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctlz(arguments[0], ir.Constant(ir.IntType(1), 0))

    return _WORD(_WORD), emit


def _at_most(_: Any, word: Any, limit: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.select(builder.icmp_signed("<", *arguments), *arguments)

    return _WORD(_WORD, _WORD), emit


def _look_up(_: Any, table: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        table, index = arguments
        return builder.and_(builder.lshr(table, builder.mul(index, index.type(4))), index.type(15))

    return _WORD(_WORD, _WORD), emit


def wide_product(builder: Any, word: Any, factor: int) -> tuple[Any, Any]:
    """Emit both halves of an unsigned product. The WebAssembly build replaces this."""
    wide = ir.IntType(128)
    product = builder.mul(builder.zext(word, wide), wide(factor))
    high = builder.lshr(product, wide(64))
    return builder.trunc(product, word.type), builder.trunc(high, word.type)


def _add_hash(_: Any, total: Any, word: Any, salt: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        total, word, salt = arguments
        word = builder.xor(word, salt)
        for odd in _MULTIPLIERS:  # A folded multiply: the product's two halves, exclusive-ored.
            word = builder.xor(*wide_product(builder, word, odd))
        return builder.add(total, word)

    return _WORD(_WORD, _WORD, _WORD), emit


pointer: Callable[[Words, int], Words] = _intrinsic(_pointer)
"""`pointer(words, offset)` points into a contiguous int64 array, or on from another pointer."""

count_bits: Callable[[int], int] = _intrinsic(_count_bits)

lowest_bit: Callable[[int], int] = _intrinsic(_lowest_bit)
"""The place of the lowest set bit."""

leading_zeros: Callable[[int], int] = _intrinsic(_leading_zeros)

at_most: Callable[[int, int], int] = _intrinsic(_at_most)
"""`min` for two words. Numba's own takes far longer to compile."""

look_up: Callable[[int, int], int] = _intrinsic(_look_up)
"""`look_up(table, index)` reads a `layout.nibble_table`."""

add_hash: Callable[[int, int, int], int] = _intrinsic(_add_hash)
"""`add_hash(total, word, salt)` adds a hash of `word` to `total`, wrapping round."""
