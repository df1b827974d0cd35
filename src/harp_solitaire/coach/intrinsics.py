"""The network's arithmetic, as vector instructions. They work in compiled code only."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending
from numba.core import cgutils, types

from ..kernel.compiling import Words
from .network import HEAD_SCALE, HEAD_UNITS, HIDDEN_UNITS, MOST_HIDDEN, SCALE

_intrinsic: Any = extending.intrinsic
_loops: Any = cgutils
_WORD: Any = types.int64
_PAIR: Any = types.UniTuple(_WORD, 2)  # type: ignore[no-untyped-call]
_NARROW, _WIDE = (ir.VectorType(ir.IntType(bits), HIDDEN_UNITS) for bits in (16, 32))


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(_loops.get_or_insert_function(builder.module, kind, name), arguments)


def _clip(builder: Any, number: Any, keep: str, limit: int) -> Any:
    bound = number.type(limit)
    return builder.select(builder.icmp_signed(keep, number, bound), number, bound)


def _activate(builder: Any, sums: Any) -> Any:
    """The smooth ReLU of x is c (2x - c) / 4, where c is x clipped to 2."""
    sums = _clip(builder, _clip(builder, sums, ">", 0), "<", MOST_HIDDEN * SCALE)
    curved = _clip(builder, sums, "<", 2 * SCALE)
    rest = builder.sub(builder.add(sums, sums), curved)
    product = builder.mul(builder.zext(curved, _WIDE), builder.zext(rest, _WIDE))
    return builder.trunc(builder.udiv(product, _WIDE(4 * SCALE * SCALE // HEAD_SCALE)), _NARROW)


def _dot(builder: Any, one: Any, other: Any) -> Any:
    """A dot product. LLVM finds the instruction for products in pairs only in this form."""
    terms = builder.mul(builder.sext(one, _WIDE), builder.sext(other, _WIDE))
    halves = ir.VectorType(_WIDE.element, HIDDEN_UNITS // 2)
    even, odd = (
        builder.shuffle_vector(terms, terms, halves([*range(first, HIDDEN_UNITS, 2)]))
        for first in (0, 1)
    )
    add_up = f"llvm.vector.reduce.add.v{halves.count}i32"
    return _call(builder, add_up, _WIDE.element, builder.add(even, odd))


def _head(builder: Any, activations: Any, rows: list[Any]) -> Any:
    # They are negated and back, since `_dot`'s form is lost where they are known to be positive.
    negated, word = builder.sub(_NARROW(None), activations), ir.IntType(64)
    linear, *units = (builder.neg(builder.sext(_dot(builder, negated, row), word)) for row in rows)
    total = word(0)
    for place, unit in enumerate(units):
        total = (builder.sub if place % 2 else builder.add)(total, _clip(builder, unit, ">", 0))
    return builder.add(linear, builder.ashr(total, word(2)))


def _forward(_: Any, network: Any, features: Any, count: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        network, features, count = arguments
        table, word = builder.bitcast(network, _NARROW.as_pointer()), count.type

        def row(index: Any, offset: int = 0) -> Any:
            feature = builder.load(builder.gep(features, [index]))
            return builder.load(builder.gep(table, [builder.add(feature, word(offset))]), align=2)

        sums, add = (
            _loops.alloca_once_value(builder, _NARROW(None)),
            f"llvm.sadd.sat.v{HIDDEN_UNITS}i16",
        )
        with _loops.for_range(builder, count, start=word(1)) as loop:
            builder.store(_call(builder, add, _NARROW, builder.load(sums), row(loop.index)), sums)
        activations = _activate(builder, builder.load(sums))
        rows = [row(word(0), 2 * unit) for unit in range(2 * HEAD_UNITS)]
        heads = [_head(builder, activations, of) for of in (rows[:HEAD_UNITS], rows[HEAD_UNITS:])]
        return context.make_tuple(builder, _PAIR, heads)

    return _PAIR(network, features, _WORD), emit


forward: Callable[[Words, Words, int], tuple[int, int]] = _intrinsic(_forward)
"""`forward(network, features, count)` is the value and the promise.

The first feature names the heads' first row, and every second row from there is the next unit's.
"""
