"""Playing on from an earlier move, in a copy, so that the game itself stays whole."""

from collections.abc import Sequence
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
    game = own_games.load(storage, game_id)
    if game.played_at is None:
        raise HarpError(Message("play.nothing_to_play_on_from"))
    copy = game.without_results(id=new_id(), copy_of=game.original, counted=False, second_try=True)
    _follow(copy, [*map(Move.parse, moves)])
    # Leaving a game can win it, so this comes before its result is looked at.
    own_games.make_current(storage, copy.id)
    if copy.won_at is not None:
        own_games.settle_win(storage, copy)
    else:
        own_games.go_on_in(storage, copy)
    own_games.insert(storage, copy)
    return copy


def _follow(copy: SavedGame, line: Sequence[Move]) -> None:
    """Go back to where the line parts from the game, and play the rest. Earlier turns stay."""
    pairs = zip(copy.history.moves, line, strict=False)
    shared = len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])
    copy.rewind(shared)
    for move in line[shared:]:
        copy.play([move])
    copy.judge()
