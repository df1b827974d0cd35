"""A win that was found earlier, and the way back onto it."""

from collections.abc import Hashable, Sequence

from ...engine import IllegalMoveError, Move, Position
from ...engine.position_queries import on_any_foundation, positions_along


class WinningLine:
    """A line that does not win from `start` counts as no line at all."""

    def __init__(self, start: Position, moves: Sequence[Move]) -> None:
        self._moves = moves
        try:
            positions = positions_along(start, moves)
        except IllegalMoveError:
            positions = [start]
        # Of two visits to a position the later is kept, which cuts out any loop.
        self._places = {_key(p): n for n, p in enumerate(positions)} if positions[-1].won else {}

    def __contains__(self, position: Position) -> bool:
        return _key(position) in self._places

    def rest_from(self, position: Position) -> tuple[Move, ...] | None:
        """The moves that win from `position`, or None if it is not on the line."""
        if position not in self:
            return None
        rest = []
        while not position.won:
            rest.append(
                position.check(on_any_foundation(self._moves[self._places[_key(position)]]))
            )
            position = position.after(rest[-1])
        return tuple(rest)


def _key(p: Position) -> Hashable:
    """Which foundation a player chose for an ace makes no difference."""
    homes = tuple(sorted(pile[-1] for pile in p.foundations if pile))
    return p.columns, p.face_down, p.stock, p.waste, p.reserve, p.pass_number, homes
