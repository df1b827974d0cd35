"""Arithmetic on whole rows of float32, in a fixed order. It works in compiled code only."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending
from numba.core import types

from ..network import HIDDEN_UNITS

_intrinsic: Any = extending.intrinsic
_WORD: Any = types.int64
_INT = ir.IntType(32)
_ROW = ir.VectorType(ir.FloatType(), HIDDEN_UNITS)


def _rows(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """Pointers to the rows that the first two pairs of arguments name."""
    tables = (
        context.make_array(signature.args[at])(context, builder, arguments[at]) for at in (0, 2)
    )
    return [
        builder.gep(builder.bitcast(table.data, _ROW.as_pointer()), [row])
        for table, row in zip(tables, arguments[1::2], strict=False)
    ]


def _pick(builder: Any, vector: Any, places: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INT, len(places))(places))


def _add_row(_: Any, to: Any, to_row: Any, table: Any, row: Any, times: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        target, source = _rows(context, builder, signature, arguments)
        factor = builder.insert_element(_ROW(None), arguments[4], _INT(0))
        more = builder.fmul(
            builder.load(source, align=4), _pick(builder, factor, [0] * HIDDEN_UNITS)
        )
        builder.store(builder.fadd(builder.load(target, align=4), more), target, align=4)
        return context.get_dummy_value()

    return types.none(to, _WORD, table, _WORD, types.float32), emit


def _dot_rows(_: Any, table: Any, row: Any, other: Any, other_row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        rows = _rows(context, builder, signature, arguments)
        terms = builder.fmul(*(builder.load(row, align=4) for row in rows))
        while half := terms.type.count // 2:
            halves = (_pick(builder, terms, [*range(at, at + half)]) for at in (0, half))
            terms = builder.fadd(*halves)
        return builder.extract_element(terms, _INT(0))

    return types.float32(table, _WORD, other, _WORD), emit


add_row: Callable[[Any, int, Any, int, Any], None] = _intrinsic(_add_row)
"""`add_row(to, i, table, j, x)` is `to[i] += table[j] * x`."""

dot_rows: Callable[[Any, int, Any, int], float] = _intrinsic(_dot_rows)
"""`dot_rows(table, i, other, j)` is `table[i] @ other[j]`."""
