"""A player's games: adding one, opening one, changing one, and leaving one for another."""

import re
from collections.abc import Callable
from contextlib import suppress

from ...messages import Message
from ..errors import LimitError, NotFoundError, StaleError
from ..storage.protocol import Row, Storage, Summary
from .saved import GAME_ID, SavedGame


def load(storage: Storage, game_id: str, revision: int | None = None) -> SavedGame:
    saved = SavedGame.from_row(_row(storage, game_id, lock=False))
    if revision not in (None, saved.revision):
        raise StaleError
    return saved


def open_game(storage: Storage, game_id: str) -> SavedGame:
    saved = load(storage, game_id)
    make_current(storage, game_id)
    return saved


def add(storage: Storage, saved: SavedGame) -> SavedGame:
    """Store a new game, as the player's current one."""
    make_current(storage, saved.id)
    insert(storage, saved)
    return saved


def insert(storage: Storage, saved: SavedGame) -> None:
    excess = storage.count() + 1 - storage.most_games
    # To make room, deals with no move are deleted. No other game ever is.
    if excess > 0 and storage.delete_unplayed() < excess:
        raise LimitError(Message("play.too_many_games", most=storage.most_games))
    storage.insert([saved.to_row()])


def change(storage: Storage, game_id: str, edit: Callable[[SavedGame], None]) -> SavedGame:
    """Edit a game while no one else can, and write the fields that changed."""
    row = _row(storage, game_id, lock=True)
    saved = SavedGame.from_row(row)
    edit(saved)
    if saved.won_at is not None and row["won_at"] is None:
        settle_win(storage, saved)
    if changes := {name: value for name, value in saved.to_row().items() if value != row[name]}:
        storage.update(game_id, changes)
    return saved


def settle_win(storage: Storage, won: SavedGame) -> None:
    """Decide from the player's other games whether a new win is clean, and whether it counts."""
    if won.win_clean and seen_before(storage, won):
        won.second_try, won.win_clean = True, False
    # Statistics cover only one copy of a game. The first copy to be won becomes that one, and
    # inherits any loss of the copy that it replaces.
    old = None if won.counted else _counted_copy(storage, won)
    if old and old["won_at"] is None:
        storage.update(old["id"], {"counted": False})
        won.counted, won.lost_at = True, old["lost_at"]


def go_on_in(storage: Storage, copy: SavedGame) -> None:
    """If the game has no result yet, statistics cover this copy, where the player will get one."""
    old = None if copy.counted else _counted_copy(storage, copy)
    if old and old["won_at"] is None and old["lost_at"] is None:
        storage.update(old["id"], {"counted": False})
        copy.counted = True


def copies_of(storage: Storage, original: str) -> list[Summary]:
    return [*storage.summaries(id=original), *storage.summaries(copy_of=original)]


def _counted_copy(storage: Storage, saved: SavedGame) -> Row | None:
    """The copy of this game that statistics cover, if they cover any. It is locked."""
    copies = copies_of(storage, saved.original)
    return next((_row(storage, copy.id, lock=True) for copy in copies if copy.counted), None)


def make_current(storage: Storage, game_id: str) -> None:
    """The game that the player leaves is not lost by this, only by beginning another."""
    if (left := storage.current) != game_id:
        storage.set_current(game_id)
        leave(storage, left)


def leave(storage: Storage, game_id: str | None) -> None:
    with suppress(NotFoundError):
        change(storage, game_id or "", SavedGame.leave)


def undecided(storage: Storage, besides: str) -> list[Summary]:
    """The other games that are under way, count, and have no result yet."""
    found = storage.summaries(counted=True, origin="deal", won_at=None, lost_at=None)
    return [game for game in found if game.played_at and game.id != besides]


def give_up_others(storage: Storage, game_id: str) -> None:
    """Beginning this game loses any other that is under way. Lock the player first."""
    for other in undecided(storage, game_id):
        change(storage, other.id, SavedGame.give_up)


def seen_before(storage: Storage, saved: SavedGame) -> bool:
    """Whether the player has played or peeked at another game of this deal."""
    others = storage.summaries(game=saved.rules.game, deal=saved.deal) if saved.deal else []
    return any((game.played_at or game.peeks) and game.id != saved.id for game in others)


def _row(storage: Storage, game_id: str, *, lock: bool) -> Row:
    if re.fullmatch(GAME_ID, game_id) and (row := storage.get(game_id, lock=lock)):
        return row
    raise NotFoundError
