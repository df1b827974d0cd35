"""Moves that reached the host after another window had moved in the same game."""

from collections.abc import Sequence
from functools import partial

from ...engine import Move
from ..errors import StaleError
from ..games import own_games
from ..games.saved import SavedGame
from ..games.serialization import StoredHistory
from ..storage.protocol import Storage
from . import merging


def keep(
    storage: Storage, game_id: str, moves: Sequence[str], elapsed_ms: int, undos: int | None
) -> SavedGame:
    """Merge in the game as that player saw it, just as an import would, and open it.

    `moves` go from the game's start. Sending them again changes nothing.
    """
    storage.lock()
    saved = own_games.load(storage, game_id)
    theirs = saved.without_results(history=StoredHistory.starting(saved.history.start))
    theirs.elapsed_ms, theirs.undos = elapsed_ms, max(saved.undos, undos or 0)
    theirs.second_try |= _seen_in_another_game(storage, saved)
    for move in moves:
        theirs.play([Move.parse(move)])
    theirs.judge()
    row = theirs.to_row()
    if not merging.copy_holding(storage, row):
        merging.add_games(storage, [row])
    if kept := merging.copy_holding(storage, row):
        # Leaving a game can win it, so this comes before its result is looked at.
        own_games.make_current(storage, kept)
        return own_games.change(storage, kept, partial(own_games.go_on_in, storage))
    raise StaleError


def _seen_in_another_game(storage: Storage, saved: SavedGame) -> bool:
    """Its own copies do not count, since they were played alongside it."""
    others = storage.summaries(game=saved.rules.game, deal=saved.deal) if saved.deal else []
    return any(
        (game.played_at or game.peeks) and game.original != saved.original for game in others
    )
