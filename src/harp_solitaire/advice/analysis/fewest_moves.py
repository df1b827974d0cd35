"""How few moves would make a place for a card. The coach's line may do other things first."""

from collections.abc import Sequence
from itertools import combinations

from ...engine import IllegalMoveError, Move, Position
from ...engine.position_queries import on_any_foundation

_DEEPEST = 2
"""Every line of up to this many moves is tried. Past that, only the coach's own moves are."""


def fewest_moves_before(table: Position, play: Move, earlier: Sequence[Move]) -> int:
    """`play` is from the waste, and is legal after the `earlier` moves. None of them draws."""
    reached = {table}
    for count in range(min(len(earlier), _DEEPEST + 1)):
        if count:
            reached = {after for before in reached for after in _onward(before)}
        if any(_allows(each, [play]) for each in reached):
            return count
    kept = list(earlier)
    while shorter := _shorter(table, kept, play):
        kept = shorter
    return len(kept)


def _onward(table: Position) -> list[Position]:
    return [table.after(move) for move in table.legal_moves() if move.card and move.source != "w"]


def _shorter(table: Position, moves: list[Move], play: Move) -> list[Move] | None:
    """The moves without one or two of them, if `play` is still legal after that."""
    for left_out in (*combinations(range(len(moves)), 1), *combinations(range(len(moves)), 2)):
        rest = [move for at, move in enumerate(moves) if at not in left_out]
        if _allows(table, [*rest, play]):
            return rest
    return None


def _allows(table: Position, moves: Sequence[Move]) -> bool:
    try:
        for move in moves:
            table = table.after(on_any_foundation(move))
    except IllegalMoveError:
        return False
    return True
