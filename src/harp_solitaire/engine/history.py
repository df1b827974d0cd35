"""The turns played from a start, with undo and redo."""

from collections.abc import Iterable, MutableSequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple, Self, TypeAlias

from ..messages import Message
from .autoplay import Held, safe_moves, taken_down
from .cards import HIDDEN
from .errors import IllegalMoveError, UnseenCardError
from .moves import DRAW, Move
from .position import Position
from .scoring import points_after

Turn: TypeAlias = tuple[Move, ...]
"""What one undo takes back: a move, and any cards that went up after it."""


class State(NamedTuple):
    """All that follows from the moves so far."""

    position: Position
    points: int = 0
    held: Held | None = None
    """What autoplay must leave alone, or None if that has not been worked out."""


@dataclass(slots=True)
class History:
    """A game's turns. Undo replays only the moves since the last checkpoint.

    A game in memory keeps a checkpoint after every move. A stored one keeps few, to stay small.
    A refused action changes nothing.
    """

    state: State
    checkpoints: MutableSequence[State]
    """The start, and the state after every `interval` moves."""
    turns: MutableSequence[Turn]
    undone: MutableSequence[Turn]
    """The next turn to redo comes last."""
    move_count: int = 0
    interval: int = 1

    @classmethod
    def starting(cls, start: Position) -> Self:
        state = State(start, 0, frozenset())
        return cls(state, [state], [], [])

    @property
    def start(self) -> Position:
        return self.checkpoints[0].position

    @property
    def moves(self) -> list[Move]:
        return [*chain.from_iterable(self.turns)]

    def play(self, moves: Iterable[Move], *, autoplay: bool = False) -> None:
        """Play one turn. With `autoplay`, safe cards then go up as part of it."""
        self._advance(tuple(moves), autoplay)
        if self.undone:
            self.undone.clear()

    def redo(self) -> None:
        if not self.undone:
            raise IllegalMoveError(Message("history.no_redo"))
        self._advance(self.undone.pop(), False)

    def undo(self) -> None:
        if not self.move_count:
            raise IllegalMoveError(Message("history.no_undo"))
        self.undone.append(turn := self.turns.pop())
        self.move_count -= len(turn)
        self._restore()

    def rewind(self, keep: int) -> None:
        """Undo all but the first `keep` moves, splitting a turn if need be."""
        if not 0 <= keep <= self.move_count:
            raise IllegalMoveError(Message("history.too_few_moves", count=self.move_count))
        while self.move_count > keep:
            turn = self.turns.pop()
            undone = turn[keep - self.move_count :]
            if len(undone) < len(turn):
                self.turns.append(turn[: -len(undone)])
            self.undone.append(undone)
            self.move_count -= len(undone)
        self._restore()

    def _advance(self, moves: Turn, autoplay: bool) -> None:
        state, count = self.state, self.move_count
        if autoplay and state.held is None:
            state = state._replace(held=taken_down(self.moves))
        turn, reached = [], []
        for move in moves:
            # A bare "f" is kept as the foundation that it meant, so that a move has one spelling.
            turn.append(state.position.check(move) if "f" in move else move)
            reached.append(state := _after(state, turn[-1]))
        if autoplay:
            with suppress(UnseenCardError):
                for move in safe_moves(state.position, state.held or frozenset()):
                    reached.append(state := _after(state, move))
                    turn.append(move)
        for state_reached in reached:
            count += 1
            if not count % self.interval:
                self.checkpoints.append(state_reached)
        self.turns.append(tuple(turn))
        self.state, self.move_count = state, count

    def _restore(self) -> None:
        """Bring the state and the checkpoints back to the last turn."""
        index, since = divmod(self.move_count, self.interval)
        del self.checkpoints[index + 1 :]
        self.state = self.checkpoints[index]
        if since:
            # Every turn has a move, so the last `since` turns hold the last `since` moves.
            for move in [*chain.from_iterable(self.turns[-since:])][-since:]:
                self.state = _after(self.state, move)


def _after(state: State, move: Move) -> State:
    before, points, held = state
    position = before.after(move)
    if move == DRAW:
        shown = position.waste[len(before.waste) :]
    else:
        shown = position.pile(move.source)[-1:] if move.source[0] != "f" else ()
    if HIDDEN in shown + position.reserve[-1:]:
        raise UnseenCardError(Message("history.unseen_card"))
    if held or (held is not None and move.source[0] == "f"):
        held = taken_down((move,), held)
    return State(position, points_after(points, before, move, position), held)
