"""A game: a start and the turns played from it, with undo and redo."""

from collections.abc import Mapping
from typing import Any

from ..messages import Message
from .deals import deal, deal_number
from .errors import UnseenCardError, wrong_type
from .games import NamedGame
from .history import History
from .house import rules_for
from .moves import Move
from .position import Position, View, as_position
from .position_queries import unseen_showing
from .rules import Rules
from .table import Table


class Game:
    """A game in progress.

    A turn is what one undo takes back: a move, and any cards that autoplay sent up after it.
    """

    def __init__(self, start: Table) -> None:
        if not isinstance(start, Table):
            raise wrong_type("start", "a Position or a View (Game.deal takes a game's id)", start)
        if not isinstance(start, Position):
            if unseen_showing(start):
                raise UnseenCardError(Message("history.unseen_start"))
            start = as_position(start)
        self._number: int | None = None
        self._history = History.starting(start)

    @classmethod
    def deal(
        cls,
        game: str | NamedGame | Rules,
        number: int | str,
        rules: Mapping[str, object] | Rules | None = None,
    ) -> "Game":
        """A numbered deal of a named game, under any house rules."""
        number = deal_number(number)
        dealt = cls(deal(rules_for(game, rules), number))
        dealt._number = number
        return dealt

    @property
    def number(self) -> int | None:
        """The deal number, or None for a game that started from a position."""
        return self._number

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def start(self) -> Position:
        return self._history.start

    @property
    def position(self) -> Position:
        return self._history.state.position

    @property
    def view(self) -> View:
        return self.position.view

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def moves(self) -> list[Move]:
        """The moves played, without those that were undone."""
        return self._history.moves

    def legal_moves(self) -> list[Move]:
        return self.position.legal_moves()

    def play(self, move: Move | str, *, autoplay: bool = False) -> None:
        """Play a move. With `autoplay`, safe cards then go up in the same turn."""
        move = move if isinstance(move, Move) else Move.parse(move)
        self._history.play((move,), autoplay=autoplay)

    def undo(self) -> None:
        """Take back the last turn."""
        self._history.undo()

    def redo(self) -> None:
        """Play the turn that was last undone."""
        self._history.redo()

    def __repr__(self) -> str:
        start = f"deal {self._number}" if self._number else "from a position"
        return f"<Game {self.rules.game} {start}, {len(self.moves)} moves>"

    def __str__(self) -> str:
        """The board as the player sees it."""
        return str(self.view)

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))

    def _repr_svg_(self) -> str:
        return self.view._repr_svg_()


def positions_of(game: Game) -> list[Position]:
    """The start, and the position after each move, with nothing replayed."""
    return [state.position for state in game._history.checkpoints]
