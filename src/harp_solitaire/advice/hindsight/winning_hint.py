"""The solver's hint, which sees every card."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass

from ...engine import Game, Move
from ...engine.arguments import as_game, as_moves, check_cancel
from ...engine.table import Table
from ...messages import Message
from ...solver import Verdict, solve
from ..hints.reasons import reason
from .winning_line import WinningLine


@dataclass(frozen=True, slots=True)
class WinningHint:
    verdict: Verdict
    move: Move | None
    reason: Message
    line: tuple[Move, ...]
    """A win from the game's start, to pass as `known` next time. Empty if none is known."""


def winning_hint(
    game: Game | Table,
    known: Sequence[Move | str] = (),
    *,
    seconds: float = 5,
    cancel: threading.Event | None = None,
) -> WinningHint:
    """The next move of a win, with all cards known.

    `known` is a win from the game's start that was found earlier. It is followed for as long as
    the position lies on it, so that following these hints wins and repeats no position.
    """
    game, known = as_game(game), as_moves("known", known)
    check_cancel(cancel)
    position = game.position
    if position.won:
        return WinningHint("winnable", None, Message("hints.won"), tuple(game.moves))
    rest = WinningLine(game.start, known).rest_from(position)
    if rest is None:
        found = solve(position, seconds=seconds, cancel=cancel)
        if found.verdict != "winnable":
            why = Message("hints.lost" if found.verdict == "unwinnable" else "hints.unknown")
            return WinningHint(found.verdict, None, why, tuple(known))
        known = (*game.moves, *found.moves)
        rest = WinningLine(position, found.moves).rest_from(position) or found.moves
    return WinningHint("winnable", rest[0], reason(position, rest), tuple(known))
