"""The network's arithmetic, as vector instructions. They work in compiled code only."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending
from numba.core import cgutils, types

from ..kernel.compiling import Words
from .network import HIDDEN_UNITS

_intrinsic: Any = extending.intrinsic
_loops: Any = cgutils
_WORD: Any = types.int64
_INT = ir.IntType(32)


def _forward(_: Any, network: Any, features: Any, count: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        network, features, count = arguments
        narrow, wide = (ir.VectorType(ir.IntType(bits), HIDDEN_UNITS) for bits in (16, 32))
        rows, zero = builder.bitcast(network, narrow.as_pointer()), ir.Constant(narrow, None)

        def row(index: Any) -> Any:
            feature = builder.load(builder.gep(features, [index]))
            return builder.load(builder.gep(rows, [feature]), align=2)

        add = _loops.get_or_insert_function(
            builder.module,
            ir.FunctionType(narrow, [narrow, narrow]),
            f"llvm.sadd.sat.v{HIDDEN_UNITS}i16",
        )
        accumulator = _loops.alloca_once_value(builder, zero)
        with _loops.for_range(builder, count, start=count.type(1)) as loop:
            total = builder.call(add, [builder.load(accumulator), row(loop.index)])
            builder.store(total, accumulator)
        hidden = builder.load(accumulator)
        hidden = builder.select(builder.icmp_signed(">", hidden, zero), hidden, zero)
        terms = builder.mul(builder.sext(hidden, wide), builder.sext(row(count.type(0)), wide))
        add_up = _loops.get_or_insert_function(
            builder.module,
            ir.FunctionType(wide.element, [wide]),
            f"llvm.vector.reduce.add.v{HIDDEN_UNITS}i32",
        )
        return builder.sext(builder.call(add_up, [terms]), count.type)

    return _WORD(network, features, _WORD), emit


def _add_row(_: Any, to: Any, to_row: Any, table: Any, row: Any, times: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        vector = ir.VectorType(ir.FloatType(), HIDDEN_UNITS)

        def find(place: int) -> Any:
            array = context.make_array(signature.args[place])(context, builder, arguments[place])
            rows = builder.bitcast(array.data, vector.as_pointer())
            return builder.gep(rows, [arguments[place + 1]])

        zero, broadcast = (
            ir.Constant(vector, None),
            ir.Constant(ir.VectorType(_INT, HIDDEN_UNITS), None),
        )
        factor = builder.insert_element(zero, arguments[4], _INT(0))
        more = builder.fmul(
            builder.load(find(2), align=4), builder.shuffle_vector(factor, zero, broadcast)
        )
        builder.store(builder.fadd(builder.load(find(0), align=4), more), find(0), align=4)
        return context.get_dummy_value()

    return types.none(to, _WORD, table, _WORD, types.float32), emit


forward: Callable[[Words, Words, int], int] = _intrinsic(_forward)
"""`forward(network, features, count)`. The first feature names the output row."""

add_row: Callable[[Any, int, Any, int, Any], None] = _intrinsic(_add_row)
"""`add_row(to, i, table, j, x)` is `to[i] += table[j] * x`, for the float32 tables of training."""
