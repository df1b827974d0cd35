"""Hindsight: where a game was thrown away, as the solver finds with every card known.

A position before a winnable one is winnable, and one after a lost one is lost. So the solver can
close in on the turning point from both sides, with more time for each position in each round.
"""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from ...coach.planning.coaching import coach_move
from ...engine import Game, Move, Position
from ...engine.arguments import as_game, as_moves, check_cancel
from ...engine.position_queries import on_any_foundation, positions_along
from ...engine.table import Table
from ...messages import Message
from ...solver import solve, warm_up
from ..hints.reasons import reason
from .winning_line import WinningLine

_FIRST_NODES = 50_000


@dataclass(frozen=True, slots=True)
class Review:
    last_winnable: int | None
    """How many moves had been played at the last position known to be winnable, if any is."""
    proven: bool
    """Whether the next position is proven lost. If none is winnable, whether the start is."""
    lost_from: int | None = None
    """How many moves had been played at the first position proven lost, if any is."""
    played: Move | None = None
    """The move played at `last_winnable`. None if the game stands there now."""
    better: tuple[Move, ...] = ()
    """A win from `last_winnable`."""
    reason: Message | None = None
    """The point of the first move of that win."""
    coach_move: Move | None = None
    """What the coach would have played there, without peeking."""
    coach_agrees: bool | None = None
    """Whether that is the move that was played."""

    def to_json(self) -> dict[str, Any]:
        """The fields as plain values, with moves in their notation."""
        return asdict(self) | {
            "played": self.played and str(self.played),
            "better": [str(move) for move in self.better],
            "coach_move": self.coach_move and str(self.coach_move),
        }


def review(
    game: Game | Table,
    known: Sequence[Move | str] = (),
    *,
    seconds: float = 5,
    cancel: threading.Event | None = None,
    progress: Callable[[float], None] = lambda share: None,
) -> Review:
    """Find the last position of a game that could still be won.

    `known` is any win from the game's start. `progress` is told the share done, from 0 to 1.
    """
    game, known = as_game(game), as_moves("known", known)
    check_cancel(cancel)
    moves = game.moves
    if game.won:
        progress(1)
        return Review(len(moves), proven=False)
    warm_up()
    positions = positions_along(game.start, moves)
    search = _Search(positions, seconds, cancel or threading.Event(), progress)
    search.follow(WinningLine(game.start, known))
    search.close_in()
    progress(1)

    last, lost_from = search.won, search.lost if search.lost < len(positions) else None
    if last < 0:
        return Review(None, lost_from == 0, lost_from)
    better, played = search.win, moves[last] if last < len(moves) else None
    *earlier, view = (position.view for position in positions[: last + 1])
    advised, agrees = coach_move(view, earlier), None
    if played:
        agrees = advised is not None and on_any_foundation(advised) == on_any_foundation(played)
    why = reason(positions[last], better) if better else None
    return Review(last, lost_from == last + 1, lost_from, played, better, why, advised, agrees)


class _Deadline(threading.Event):
    """Set once time is up or `cancel` is set.

    A server may pause a review while it looks at `cancel`, so that time does not count.
    """

    def __init__(self, seconds: float, cancel: threading.Event) -> None:
        super().__init__()
        self._end, self._cancel = time.monotonic() + seconds, cancel

    @property
    def left(self) -> float:
        return max(0, self._end - time.monotonic())

    def is_set(self) -> bool:
        asked = time.monotonic()
        cancelled = self._cancel.is_set()
        self._end += time.monotonic() - asked
        return cancelled or not self.left


class _Search:
    """`won` is the last position known to be winnable, and `lost` the first known to be lost."""

    def __init__(
        self,
        positions: Sequence[Position],
        seconds: float,
        cancel: threading.Event,
        progress: Callable[[float], None],
    ) -> None:
        self.won, self.lost = -1, len(positions)
        self.win: tuple[Move, ...] = ()
        self._positions, self._progress = positions, progress
        self._seconds, self._deadline = seconds, _Deadline(seconds, cancel)

    def follow(self, line: WinningLine) -> None:
        """Move `won` on to the last position that lies on a winning line."""
        for index in range(self.lost - 1, self.won, -1):
            if (rest := line.rest_from(self._positions[index])) is not None:
                self.won, self.win = index, rest
                return

    def close_in(self) -> None:
        nodes = _FIRST_NODES
        self._try(self.lost - 1, nodes)
        self._raise_won(nodes, stride=self.lost)
        self._lower_lost(nodes)
        while self._goes_on():
            nodes *= 4
            # A search that fails costs its whole budget, so start from the likeliest win.
            self._raise_won(nodes, stride=1)

    def _raise_won(self, nodes: int, stride: int) -> None:
        failed = self.lost
        while failed - self.won > 1 and self._goes_on():
            index = min(self.won + stride, (self.won + failed) // 2)
            self._try(index, nodes)
            stride *= 2
            if self.won < index:
                failed = index
            elif self.won >= failed:
                failed = self.lost

    def _lower_lost(self, nodes: int) -> None:
        failed = self.won
        while self.lost - failed > 1 and self._goes_on():
            index = (failed + self.lost) // 2
            self._try(index, nodes)
            failed = max(self.won, index if index < self.lost else failed)

    def _goes_on(self) -> bool:
        return self.lost - self.won > 1 and not self._deadline.is_set()

    def _try(self, index: int, nodes: int) -> None:
        position = self._positions[index]
        found = solve(position, nodes=nodes, cancel=self._deadline)
        if found.verdict == "winnable":
            self.follow(WinningLine(position, found.moves))
        elif found.verdict == "unwinnable":
            self.lost = index
        self._progress(1 - self._deadline.left / self._seconds if self._seconds else 1)
