"""The network that judges a position, in integers so that every machine agrees.

It is a table with a row of `LANES` 16-bit weights for each feature. The rows of a position's
features are added up, negative lanes are dropped, and the rest are weighed by an output row. The
result is the log odds of winning, in units of `ONE`.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending
from numba.core import cgutils, types

from ..kernel.compiling import Words

LANES = 32
SCALE = 1024
"""A weight of 1."""
ONE = SCALE * SCALE

_intrinsic: Any = extending.intrinsic
_loops: Any = cgutils
_WORD: Any = types.int64
_INT = ir.IntType(32)


def _weigh(_: Any, network: Any, features: Any, count: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        network, features, count = arguments
        narrow, wide = (ir.VectorType(ir.IntType(bits), LANES) for bits in (16, 32))
        rows, zero = builder.bitcast(network, narrow.as_pointer()), ir.Constant(narrow, None)

        def row(index: Any) -> Any:
            feature = builder.load(builder.gep(features, [index]))
            return builder.load(builder.gep(rows, [feature]), align=2)

        total = _loops.alloca_once_value(builder, zero)
        with _loops.for_range(builder, count, start=count.type(1)) as loop:
            builder.store(builder.add(builder.load(total), row(loop.index)), total)
        lanes = builder.load(total)
        lanes = builder.select(builder.icmp_signed(">", lanes, zero), lanes, zero)
        terms = builder.mul(builder.sext(lanes, wide), builder.sext(row(count.type(0)), wide))
        add_up = _loops.get_or_insert_function(
            builder.module,
            ir.FunctionType(wide.element, [wide]),
            f"llvm.vector.reduce.add.v{LANES}i32",
        )
        return builder.sext(builder.call(add_up, [terms]), count.type)

    return _WORD(network, features, _WORD), emit


def _add_row(_: Any, to: Any, to_row: Any, table: Any, row: Any, times: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        lanes = ir.VectorType(ir.FloatType(), LANES)

        def find(place: int) -> Any:
            array = context.make_array(signature.args[place])(context, builder, arguments[place])
            rows = builder.bitcast(array.data, lanes.as_pointer())
            return builder.gep(rows, [arguments[place + 1]])

        zero, firsts = ir.Constant(lanes, None), ir.Constant(ir.VectorType(_INT, LANES), None)
        factor = builder.insert_element(zero, arguments[4], _INT(0))
        more = builder.fmul(
            builder.load(find(2), align=4), builder.shuffle_vector(factor, zero, firsts)
        )
        builder.store(builder.fadd(builder.load(find(0), align=4), more), find(0), align=4)
        return context.get_dummy_value()

    return types.none(to, _WORD, table, _WORD, types.float32), emit


def _leading_zeros(_: Any, word: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctlz(arguments[0], ir.Constant(ir.IntType(1), 0))

    return _WORD(_WORD), emit


def _at_most(_: Any, word: Any, limit: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.select(builder.icmp_signed("<", *arguments), *arguments)

    return _WORD(_WORD, _WORD), emit


weigh: Callable[[Words, Words, int], int] = _intrinsic(_weigh)
"""`weigh(network, features, count)`. The first feature names the output row."""

add_row: Callable[[Any, int, Any, int, Any], None] = _intrinsic(_add_row)
"""`add_row(to, i, table, j, x)` is `to[i] += table[j] * x`, for the float32 tables of training."""

leading_zeros: Callable[[int], int] = _intrinsic(_leading_zeros)

at_most: Callable[[int, int], int] = _intrinsic(_at_most)
"""`min` for two words. Numba's own takes far longer to compile."""
