"""Playing a saved game: moves, undo, redo and the clock. A write happens whole or not at all."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ...engine import HarpError, Move
from ...messages import Message
from ..errors import LimitError, StaleError
from ..storage.protocol import Storage
from . import own_games
from .saved import SavedGame

MAX_ACTIONS = 200_000
_FRESH_REVISION = 1
"""A deal can reach this revision before its first move: leaving the tutorial is an action."""

_PLAIN: dict[str, Callable[[SavedGame], None]] = {
    "undo": SavedGame.undo,
    "redo": SavedGame.redo,
    "resign": SavedGame.resign,
    "end_practice": SavedGame.end_practice,
}


class Write(NamedTuple):
    """The conditions on a write, and the clock that comes with it."""

    revision: int
    request_id: str | None = None
    """If the game has already applied a request with this id, this one does nothing."""
    after: str | None = None
    """A request that must have been applied first."""
    elapsed_ms: float = 0


def play_moves(
    storage: Storage, game_id: str, moves: Sequence[str], write: Write, *, autoplay: bool = False
) -> SavedGame:
    """Play each move as a turn."""

    def play(saved: SavedGame) -> None:
        for number, move in enumerate(moves, 1):
            try:
                saved.play([Move.parse(move)], autoplay=autoplay)
            except HarpError as error:
                if len(moves) == 1:
                    raise
                placed = Message("play.in_move", number=number, cause=error.message)
                raise type(error)(placed) from None

    return _write(storage, game_id, write, play, begins=bool(moves))


def act(
    storage: Storage, game_id: str, actions: Sequence[Mapping[str, Any]], write: Write
) -> SavedGame:
    """Apply the page's actions. With none, only the clock is saved, at any revision."""

    def apply(saved: SavedGame) -> None:
        for action in actions:
            if action["type"] == "play":
                turn = tuple(map(Move.parse, action["moves"]))
                (saved.replace_turn if action.get("instead") else saved.play)(turn)
            elif action["type"] == "rewind":
                saved.rewind(action["to"])
            elif action["type"] == "name":
                saved.name(action["cards"])
            elif action["type"] == "correct":
                saved.correct(action)
            else:
                _PLAIN[action["type"]](saved)

    if actions:
        moves = any(action["type"] == "play" for action in actions)
        return _write(storage, game_id, write, apply, begins=moves)
    return own_games.change(storage, game_id, lambda saved: _advance_clock(saved, write))


def _write(
    storage: Storage,
    game_id: str,
    write: Write,
    actions: Callable[[SavedGame], None],
    *,
    begins: bool,
) -> SavedGame:
    repeated = False

    def edit(saved: SavedGame) -> None:
        nonlocal repeated
        if write.request_id and not storage.add_request(game_id, write.request_id):
            repeated = True
            return
        follows = not write.after or storage.has_request(game_id, write.after)
        if saved.revision != write.revision or not follows:
            raise StaleError
        if write.revision >= MAX_ACTIONS:
            raise LimitError(Message("play.too_many_actions", most=MAX_ACTIONS))
        if begins and saved.is_fresh_deal:
            if write.revision > _FRESH_REVISION:  # It was ended, and resumed, with no move made.
                storage.lock()
            own_games.give_up_others(storage, game_id)
            saved.vegas = storage.settings().get("scoring") == "vegas"
        _advance_clock(saved, write)
        saved.remember_win()
        won_before = saved.won_at
        actions(saved)
        saved.judge()
        # A win must be settled before it is split off, and one request can cause both.
        if saved.won_at != won_before:
            own_games.settle_win(storage, saved)
        if won := saved.split_off_win():
            own_games.insert(storage, won)

    # These writes change other games too. Locking the player before any game avoids a deadlock.
    if storage.current != game_id or write.revision <= _FRESH_REVISION:
        storage.lock()
    saved = own_games.change(storage, game_id, edit)
    if not repeated:
        own_games.make_current(storage, game_id)
    return saved


def _advance_clock(saved: SavedGame, write: Write) -> None:
    saved.elapsed_ms = max(saved.elapsed_ms, int(write.elapsed_ms))
