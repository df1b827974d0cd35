"""What the library's functions make of their arguments.

An argument whose meaning is plain is taken. Any other gets a TypeError that names what is wanted.
"""

from collections.abc import Iterable

from .errors import wrong_type
from .game import Game
from .moves import Move
from .position import Position, View
from .table import Table


def as_game(game: Game | Table) -> Game:
    """A position or a view is a game that starts there."""
    if isinstance(game, Table):
        return Game(game)
    if not isinstance(game, Game):
        raise wrong_type("game", "a Game, a Position or a View", game)
    return game


def as_table(position: Game | Position | View) -> Position | View:
    """A game stands for the position that it has reached."""
    if isinstance(position, Game):
        return position.position
    if not isinstance(position, Position | View):
        raise wrong_type("position", "a Position, a View or a Game", position)
    return position


def as_moves(name: str, moves: Iterable[Move | str]) -> tuple[Move, ...]:
    if isinstance(moves, str | Move) and moves:
        raise TypeError(f"{name} must be a list of moves, such as [{str(moves)!r}].")
    if not isinstance(moves, Iterable):
        raise wrong_type(name, "a list of moves", moves)
    return tuple(move if isinstance(move, Move) else Move.parse(move) for move in moves)


def check_cancel(cancel: object) -> None:
    if cancel and not hasattr(cancel, "is_set"):
        raise wrong_type("cancel", "a threading.Event", cancel)
