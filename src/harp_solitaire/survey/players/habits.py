"""A player with the habits of the strategy page, each with a switch. It has no network."""

from collections.abc import Collection

from ...engine import Move, View
from ...habits.ways import HABITS, Ways
from .candidates import idle_passes, stock_move


class HabitsPlayer:
    """Plays one game by every habit that is not named in `without`."""

    def __init__(self, without: Collection[str] = ()) -> None:
        self._on = set(HABITS).difference(without)
        self._queue: list[Move] = []
        self._last_play = 0

    def __call__(self, view: View) -> Move | None:
        if not self._queue:
            idle = idle_passes(view, self._last_play)
            draw = stock_move(view) if idle < 2 else None
            way = max(Ways(view, self._on).on_offer(), key=lambda way: way.gain, default=None)
            # Once waiting can bring nothing new, the least bad move is made.
            if not way or (way.gain < 0 and draw and not idle):
                return draw
            self._queue, self._last_play = [*reversed(way.moves)], view.pass_number
        return self._queue.pop()
