"""A player's game: its progress, its clock, the help taken, and its first win."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import reduce
from typing import Any, Literal

from ..engine import Game, IllegalMoveError, Move, Position, Rules
from ..engine.autoplay import finishing_moves
from ..engine.house import house_rules
from ..store.database import now_ms
from .progress import Progress
from .serialization import pack_position, pack_rules, unpack_position, unpack_rules
from .validation import Origin

Status = Literal["playing", "won", "lost"]


def new_id() -> str:
    return secrets.token_hex(8)


@dataclass(slots=True)
class SavedGame:
    """Each field but `progress` and `win` is the column of the same name."""

    progress: Progress
    key: int | None = None
    id: str = field(default_factory=new_id)
    deal: str | None = None
    pick: str | None = None
    date: str | None = None
    """The day of a daily deal."""
    origin: Origin = "deal"
    """Practice is counted only if it is won."""
    counted: bool = False
    """Whether statistics cover it."""
    revision: int = 0
    status: Status = "playing"
    finish: str | None = None
    """The moves that Finish would play, while it is on offer."""
    line: str = ""
    """A winning line from the start, if one is known."""
    elapsed_ms: int = 0
    hints: int = 0
    undos: int = 0
    peeks: int = 0
    created_at: int = field(default_factory=now_ms)
    played_at: int | None = None
    """None until the first move."""
    won_at: int | None = None
    win_ms: int | None = None
    win_moves: int | None = None
    win_clean: bool | None = None
    win: list[str] | None = None
    """The turns of the win, held only while actions are being applied."""

    @classmethod
    def dealt(cls, game: Game, **columns: Any) -> "SavedGame":
        """A numbered deal, with nothing played yet."""
        saved = cls(Progress.starting(game.start), deal=str(game.number), **columns)
        saved.counted = not house_rules(game.rules)
        saved.judge()
        return saved

    @classmethod
    def recorded(cls, game: Game) -> "SavedGame":
        """A game that may be anybody's, and so stays out of statistics."""
        saved = cls(Progress.starting(game.start), deal=str(game.number) if game.number else None)
        saved.origin = "record"
        for move in game.moves:
            saved.play([move])
        saved.judge()
        return saved

    @property
    def rules(self) -> Rules:
        return self.progress.position.rules

    @property
    def at_stake(self) -> bool:
        """Whether leaving it unfinished would count as a loss."""
        return self.counted and self.origin == "deal" and self.won_at is None

    def replayed(self) -> Game:
        """The engine's own game. This takes time in proportion to the moves."""
        game = Game(self.progress.start)
        if self.deal:
            numbered = Game.deal(self.rules.game, self.deal, house_rules(self.rules))
            game = numbered if numbered.start == game.start else game
        for move in self.progress.moves:
            game.play(move)
        return game

    def play(self, moves: Iterable[Move | str], *, autoplay: bool = False) -> None:
        self.progress.play(moves, autoplay=autoplay)
        self._acted()

    def replace_turn(self, moves: Sequence[str]) -> None:
        """Put the card just moved somewhere else. That corrects a tap, and is no undo."""
        turns = self.progress.turns
        meant = Move.parse(moves[0])
        if not turns or not meant.card or Move.parse(turns[-1].split()[0])[:2] != meant[:2]:
            raise IllegalMoveError("Only the card just moved can be sent somewhere else instead.")
        self.progress.undo()
        self.play(moves)

    def undo(self) -> None:
        self.progress.undo()
        self.undos += 1
        self._acted()

    def redo(self) -> None:
        self.progress.redo()
        self._acted()

    def rewind(self, keep: int) -> None:
        self.undos += keep < self.progress.move_count
        self.progress.rewind(keep)
        self._acted()

    def resign(self) -> None:
        if self.progress.position.won:
            raise IllegalMoveError("This game is already won.")
        self._acted()
        self.status = "lost"

    def judge(self) -> None:
        """Settle the status and the offer of Finish, after any number of actions."""
        position = self.progress.position
        if position.won:
            self.status = "won"
        elif not position.stock and not position.legal_moves():
            self.status = "lost"
        finish = finishing_moves(position) if self.status == "playing" else None
        self.finish = " ".join(map(str, finish)) if finish else None

    def leave(self) -> None:
        """A game left with only Finish to press is a win. Its cards stay where they are."""
        if self.finish and self.played_at and self.won_at is None:
            self._note_win(self.progress.move_count + len(self.finish.split()))

    def winning_turns(self) -> list[str] | None:
        """The whole game, if Redo and Finish alone would win it from here."""
        position, turns = self.progress.position, [*self.progress.turns]
        undone = [*self.progress.undone]
        while not position.won:
            if finish := finishing_moves(position):
                return [*turns, " ".join(map(str, finish))]
            if not undone:
                return None
            turns.append(undone.pop())
            position = reduce(Position.after, turns[-1].split(), position)
        return turns

    def part_with_win(self) -> "SavedGame | None":
        """Once play has left a win behind, the win becomes a game of its own, and is returned."""
        if self.win is None or self.winning_turns() is not None:
            return None
        won = replace(self, progress=Progress.starting(self.progress.start), key=None, id=new_id())
        for turn in self.win:
            won.progress.play(turn.split())
        won.played_at, won.elapsed_ms = self.won_at, self.win_ms or 0
        won.judge()
        self.won_at = self.win_ms = self.win_moves = self.win_clean = self.win = None
        self.counted = False
        return won

    def _acted(self) -> None:
        self.revision += 1
        self.status = "playing"
        if self.played_at or self.progress.move_count:
            self.played_at = now_ms()
        if self.won_at is None and self.progress.position.won:
            self._note_win(self.progress.move_count)
            self.win = [*self.progress.turns]

    def _note_win(self, moves: int) -> None:
        self.won_at, self.win_moves, self.win_ms = self.played_at, moves, self.elapsed_ms
        self.win_clean = not (self.hints or self.undos or self.peeks)

    def to_row(self) -> dict[str, Any]:
        progress = self.progress
        return {
            **{name: getattr(self, name) for name in _COLUMNS if name != "key"},
            "game": self.rules.game,
            "rules": pack_rules(self.rules),
            "position": pack_position(progress.position),
            "checkpoints": "\n".join(progress.checkpoints),
            "points": progress.points,
            "move_count": progress.move_count,
            "turns": ",".join(progress.turns),
            "undone": ",".join(progress.undone),
        }

    @classmethod
    def from_row(cls, row: Mapping[Any, Any]) -> "SavedGame":
        progress = Progress(
            unpack_position(unpack_rules(row["rules"]), row["position"]),
            row["checkpoints"].split("\n"),
            row["points"],
            row["move_count"],
            row["turns"].split(",") if row["turns"] else [],
            row["undone"].split(",") if row["undone"] else [],
        )
        return cls(progress, **{name: row[name] for name in _COLUMNS})


_COLUMNS = tuple(
    column.name for column in fields(SavedGame) if column.name not in ("progress", "win")
)
