"""Playing on from an earlier move, in a copy, so that the game itself stays whole."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from ...engine import HarpError, Move
from ...messages import Message
from ..storage.protocol import Storage
from . import own_games
from .saved import SavedGame, new_id


def play_on(storage: Storage, game_id: str, moves: Sequence[str]) -> SavedGame:
    """Make a copy that has these moves from the start, as the player's current game.

    Statistics cover one copy of a game, so the copy can do no more for them than Undo could.
    It keeps the clock, the help taken and the Vegas stake, and its win is never clean.
    """
    storage.lock()
    original = own_games.load(storage, game_id)
    if original.played_at is None:
        raise HarpError(Message("play.nothing_to_play_on_from"))
    copy = _without_results(original)
    _follow(copy, [*map(Move.parse, moves)])
    # Leaving a game can win it, so this comes before its result is looked at.
    own_games.make_current(storage, copy.id)
    if copy.won_at is not None:
        own_games.settle_win(storage, copy)
    else:
        own_games.go_on_in(storage, copy)
    own_games.insert(storage, copy)
    return copy


def _without_results(game: SavedGame) -> SavedGame:
    return replace(
        game,
        id=new_id(),
        copy_of=game.copy_of or game.id,
        counted=False,
        second_try=True,
        lost_at=None,
        won_at=None,
        win_ms=None,
        win_moves=None,
        win_clean=None,
        review=None,
    )


def _follow(copy: SavedGame, line: Sequence[Move]) -> None:
    """Go back to where the line parts from the game, and play the rest. Earlier turns stay."""
    pairs = zip(copy.history.moves, line, strict=False)
    shared = len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])
    copy.rewind(shared)
    for move in line[shared:]:
        copy.play([move])
    copy.judge()
