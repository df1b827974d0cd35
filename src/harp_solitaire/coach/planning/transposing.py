"""Transpositions: a player who makes a plan's moves in another order has not left it."""

from collections.abc import Callable, Sequence
from itertools import pairwise, starmap

from ...engine import IllegalMoveError, Move, Position
from ...engine.position_queries import positions_along
from ...engine.table import Table
from .plans import Plan


def transposed(
    plan: Plan, done: int, reached: Position, ends: Callable[[Table, Table], bool]
) -> Plan | None:
    """The plan with a later move made next, if that move gives `reached` and the same end.

    `ends` says which moves end a plan. Only the last may do so.
    """
    coming = plan.moves[done:]
    for move in dict.fromkeys(coming[1:]):
        if _tables(plan.tables[done], [move])[1:] != [reached]:
            continue
        moves = _first([move], coming)
        *tables, end = _tables(plan.tables[done], moves)
        if end == plan.end and not any(starmap(ends, pairwise(tables))):
            return plan._replace(
                moves=plan.moves[:done] + moves, tables=(*plan.tables[:done], *tables)
            )
    return None


def transposes(start: Position, moves: Sequence[Move], line: Sequence[Move]) -> bool:
    """Whether some moves, and then the others of a line, end where that line does."""
    return _tables(start, _first(moves, line))[-1] == _tables(start, line)[-1]


def _first(moves: Sequence[Move], line: Sequence[Move]) -> tuple[Move, ...]:
    """The moves, and then what they leave of the line."""
    rest = list(line)
    for move in moves:
        if move in rest:
            rest.remove(move)
    return (*moves, *rest)


def _tables(start: Position, moves: Sequence[Move]) -> list[Position]:
    """The start and the table after each move, or the start alone if any move is illegal."""
    try:
        return positions_along(start, moves)
    except IllegalMoveError:
        return [start]
