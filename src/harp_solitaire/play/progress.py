"""How far a game has got, kept so that no action replays it from its start."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ..engine import IllegalMoveError, Move, Position
from ..engine.autoplay import safe_moves, taken_down
from ..engine.scoring import points_after
from ..formats.records import MAX_MOVES
from .errors import LimitError
from .serialization import pack_position, unpack_position

CHECKPOINT_EVERY = 50
"""Stored games depend on this figure: changing it needs a migration."""

_MOST_STEPS = 3 * MAX_MOVES


@dataclass(slots=True)
class Progress:
    """A turn is what one undo takes back, written as its moves with spaces between them."""

    position: Position
    checkpoints: list[str]
    """The points and the position at the start, and after every CHECKPOINT_EVERY moves."""
    points: int = 0
    move_count: int = 0
    turns: list[str] = field(default_factory=list)
    undone: list[str] = field(default_factory=list)
    """The next turn to redo comes last."""
    _steps: int = 0

    @classmethod
    def starting(cls, start: Position) -> "Progress":
        return cls(start, [f"0;{pack_position(start)}"])

    @property
    def start(self) -> Position:
        return self._checkpoint(0)[1]

    @property
    def moves(self) -> list[str]:
        return " ".join(self.turns).split()

    @property
    def turn_sizes(self) -> list[int]:
        return [turn.count(" ") + 1 for turn in self.turns]

    def play(self, moves: Iterable[Move | str], *, autoplay: bool = False) -> None:
        """Play one turn. After an error the object is half changed, and must be dropped."""
        self._play(moves, autoplay)
        self.undone.clear()

    def redo(self) -> None:
        if not self.undone:
            raise IllegalMoveError("There is no move to redo.")
        self._play(self.undone.pop().split())

    def undo(self) -> None:
        if not self.turns:
            raise IllegalMoveError("There is no move to undo.")
        self.rewind(self.move_count - len(self.turns[-1].split()))

    def rewind(self, keep: int) -> None:
        """Undo all but the first `keep` moves, splitting a turn if need be."""
        if not 0 <= keep <= self.move_count:
            raise IllegalMoveError(f"The game has only {self.move_count} moves.")
        self._spend(self.move_count - keep)
        while self.move_count > keep:
            moves = self.turns.pop().split()
            kept = max(keep - (self.move_count - len(moves)), 0)
            if kept:
                self.turns.append(" ".join(moves[:kept]))
            self.undone.append(" ".join(moves[kept:]))
            self.move_count -= len(moves) - kept
        index, since = divmod(keep, CHECKPOINT_EVERY)
        del self.checkpoints[index + 1 :]
        self.points, self.position = self._checkpoint(index)
        self.move_count = keep - since
        if since:
            for move in " ".join(self.turns[-since:]).rsplit(" ", since)[-since:]:
                self._step(move)

    def _play(self, moves: Iterable[Move | str], autoplay: bool = False) -> None:
        turn = [self._step(move) for move in moves]
        if autoplay:
            held = taken_down(map(Move.parse, self.moves + turn))
            turn += [self._step(move) for move in safe_moves(self.position, held)]
        self.turns.append(" ".join(turn))

    def _step(self, typed: Move | str) -> str:
        if self.move_count >= MAX_MOVES:
            raise LimitError(f"A game holds at most {MAX_MOVES:,} moves. Undo, or start another.")
        self._spend(1)
        move = typed if isinstance(typed, Move) else Move.parse(typed)
        before, self.position = self.position, self.position.after(move)
        self.points = points_after(self.points, before, move, self.position)
        self.move_count += 1
        if self.move_count % CHECKPOINT_EVERY == 0:
            self.checkpoints.append(f"{self.points};{pack_position(self.position)}")
        return str(move)

    def _spend(self, steps: int) -> None:
        """A short request could otherwise undo and redo one very long turn without end."""
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise LimitError("That is too much undoing and redoing for one request.")

    def _checkpoint(self, index: int) -> tuple[int, Position]:
        points, _, packed = self.checkpoints[index].partition(";")
        return int(points), unpack_position(self.position.rules, packed)
