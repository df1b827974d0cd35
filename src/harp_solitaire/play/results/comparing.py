"""A game that is over, beside the coach's on the same deal."""

import threading
from functools import lru_cache
from typing import Any

from ... import advice
from ...coach.calibration import is_measured
from ...engine import Game, HarpError, Position
from ...messages import Message
from ..games.saved import SavedGame
from . import reviews
from .level import as_it_ended


def result(
    saved: SavedGame,
    *,
    review: bool = False,
    ahead: int | None = None,
    cancel: threading.Event | None = None,
) -> dict[str, Any]:
    """With `review`, a missing accuracy is measured. That shows no move, so it is not a hint."""
    win = saved.winning_turns() if saved.won_at is not None else None
    if not win and saved.status != "lost":
        raise HarpError(Message("play.not_over"))
    if not saved.history.start.is_known:
        raise HarpError(Message("play.cards_unknown"))
    game = as_it_ended(saved)
    kept = reviews.Kept.read(saved.review) if saved.review else None
    accuracy = kept.accuracy if kept and kept.moves == len(game.moves) else None
    if not is_measured(game.rules):
        accuracy = None
    elif not win and game.position.pass_number == 1:
        accuracy = None  # Too little has been played to tell: giving up at once would score 100.
    elif review and accuracy is None and len(game.moves) <= reviews.MOST_MOVES:
        accuracy = round(advice.analyse(game, moments=False, cancel=cancel).accuracy or 0)
    ms = (saved.win_ms or 0) if win else saved.elapsed_ms
    own = {"seconds": ms // 1000, "accuracy": accuracy, "clean": bool(win and saved.win_clean)}
    return {"own": _figures(game) | own, "coach": _coach_on(saved.history.start, ahead)}


@lru_cache(maxsize=64)
def _coach_on(start: Position, ahead: int | None) -> dict[str, int]:
    return _figures(advice.play_out(Game(start), ahead=ahead))


def _figures(game: Game) -> dict[str, int]:
    end = game.position
    return {"home": end.cards_home, "passes": end.pass_number, "moves": len(game.moves)}
