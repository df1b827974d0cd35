"""Playing a record's moves, with errors that say which one is at fault."""

from collections.abc import Iterable
from typing import Any

from ..engine import FormatError, Game, HarpError, Move
from ..messages import Message


def replay(game: Game, moves: Iterable[tuple[int | None, Any]]) -> Game:
    """Each move comes after the number of its line, or after None if it was read from JSON."""
    for number, (line, move) in enumerate(moves, 1):
        try:
            game.play(move)
        except FormatError as error:
            raise FormatError(
                Message("records.bad_move", number=number, cause=error.message)
            ) from None
        except HarpError as error:
            played, cause = str(Move.parse(str(move))), error.message
            raise type(error)(
                Message("records.illegal_move", number=number, move=played, cause=cause)
                if line is None
                else Message(
                    "records.illegal_move_at", line=line, number=number, move=played, cause=cause
                )
            ) from None
    return game
