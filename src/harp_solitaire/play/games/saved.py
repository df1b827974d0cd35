"""A player's game: its history, its clock, the help taken, and its results."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import reduce
from typing import Any, Literal

from ...engine import Game, IllegalMoveError, Move, Position, Rules
from ...engine.autoplay import finishing_moves, playing_out
from ...engine.history import Turn
from ...engine.house import house_rules
from ...formats.records import MAX_MOVES
from ...messages import Message
from .. import clock
from ..errors import LimitError
from . import corrections
from .naming import corrected, named
from .serialization import CHECKPOINT_INTERVAL, StoredHistory, moves_to_text

GAME_ID = "[0-9a-f]{16}"
MAX_MS = 10**13
MAX_COUNT = 10**9
MAX_WORK = 3 * MAX_MOVES
"""How many moves one request may play and take back."""
_NAMING_WORK = 50
"""Naming a card checks the whole table, which counts as this many moves."""

Pick = Literal["random", "winnable", "gentle", "easy", "medium", "hard", "daily"]
Origin = Literal["deal", "practice", "record", "table"]
FROM_ELSEWHERE = ("record", "table")
"""Nobody knows how a game of these origins was played, so statistics leave it out."""
Status = Literal["playing", "won", "lost"]


def new_id() -> str:
    return secrets.token_hex(8)


@dataclass(slots=True)
class SavedGame:
    """A game as a host keeps it. An error may leave it half changed, so drop it after one.

    `won_at` and `lost_at` are each written once. A game that has been won never gets a `lost_at`.
    The earlier of the two is the game's first result, which fixes its place in the streaks.
    """

    history: StoredHistory
    id: str = field(default_factory=new_id)
    copy_of: str | None = None
    """The id of the game that this one branched from. Statistics cover only one of the copies."""
    deal: str | None = None
    pick: str | None = None
    date: str | None = None
    """The day of a daily deal."""
    origin: Origin = "deal"
    """A "practice" game counts only if it is won. A "table" is played with real cards."""
    counted: bool = False
    """Whether statistics cover it."""
    second_try: bool = False
    """The player has seen into this deal before, so no win of it is clean."""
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
    created_at: int = field(default_factory=lambda: clock.now_ms())
    played_at: int | None = None
    """None until the first move."""
    lost_at: int | None = None
    won_at: int | None = None
    win_ms: int | None = None
    win_moves: int | None = None
    win_clean: bool | None = None
    vegas: bool = False
    """It was begun under Vegas scoring, and so is part of the running balance."""
    review: str | None = None
    """A summary of its analysis, as `results/reviews.py` writes it."""
    corrections: str | None = None
    """What correcting its cards has replaced, as `corrections.py` writes it."""
    performance: str | None = None
    """What it says of the player's level, as `results/level.py` writes it. No export holds it."""
    _win: list[Turn] | None = None
    _work: int = 0

    @classmethod
    def dealt(cls, game: Game, **facts: Any) -> "SavedGame":
        """A numbered deal, with nothing played yet."""
        saved = cls(StoredHistory.starting(game.start), deal=str(game.number), **facts)
        saved.counted = not house_rules(game.rules)
        saved.judge()
        return saved

    @classmethod
    def recorded(cls, game: Game) -> "SavedGame":
        """A game that may be anybody's, and so stays out of statistics."""
        deal = str(game.number) if game.number else None
        origin: Origin = "record" if game.start.is_known else "table"
        saved = cls(StoredHistory.starting(game.start), deal=deal, origin=origin)
        for move in game.moves:
            saved.play([move])
        if origin == "table":  # Entering it was work, so it is listed and kept from the start.
            saved.played_at = clock.now_ms()
        saved.judge()
        return saved

    @classmethod
    def from_row(cls, row: Mapping[str, Any]) -> "SavedGame":
        return cls(StoredHistory.from_row(row), **{name: row[name] for name in _FACTS})

    def to_row(self) -> dict[str, Any]:
        """The game as it is stored: text, whole numbers, booleans and None."""
        return {**{name: getattr(self, name) for name in _FACTS}, **self.history.to_row()}

    def without_results(self, **changes: Any) -> "SavedGame":
        """A copy with no win, loss or review. It shares the history, unless given another."""
        copy = replace(self, lost_at=None, review=None, performance=None, **changes)
        copy._forget_win()
        return copy

    @property
    def original(self) -> str:
        """The id that all copies of this game go by."""
        return self.copy_of or self.id

    @property
    def position(self) -> Position:
        return self.history.state.position

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def from_elsewhere(self) -> bool:
        return self.origin in FROM_ELSEWHERE

    @property
    def loses_if_given_up(self) -> bool:
        """True while statistics cover this game and it has no result yet."""
        return self.counted and self._can_be_lost

    @property
    def is_fresh_deal(self) -> bool:
        """Whether its next move is the first of an ordinary game."""
        return self.origin == "deal" and self.played_at is None

    def replayed(self) -> Game:
        """The engine's own game. This takes time in proportion to the moves."""
        game = Game(self.history.start)
        if self.deal:
            numbered = Game.deal(self.rules.game, self.deal, house_rules(self.rules))
            game = numbered if numbered.start == game.start else game
        for move in self.history.moves:
            game.play(move)
        return game

    def play(self, moves: Iterable[Move], *, autoplay: bool = False) -> None:
        before = self.history.move_count
        self.history.play(moves, autoplay=autoplay)
        self._moved(before)

    def replace_turn(self, moves: Turn) -> None:
        """Put the card just moved somewhere else. That corrects a tap, and is no undo."""
        turns, meant = self.history.turns, moves[0]
        if not turns or not meant.card or turns[-1][0][:2] != meant[:2]:
            raise IllegalMoveError(Message("play.not_just_moved"))
        before = self.history.move_count
        self.history.undo()
        self._charge(before)
        self.play(moves)

    def undo(self) -> None:
        before = self.history.move_count
        self.history.undo()
        self.undos += 1
        self._moved(before)

    def redo(self) -> None:
        before = self.history.move_count
        self.history.redo()
        self._moved(before)

    def rewind(self, keep: int) -> None:
        before = self.history.move_count
        self.history.rewind(keep)
        self.undos += keep < before
        self._moved(before)

    def name(self, cards: Iterable[Mapping[str, Any]]) -> None:
        """Say what some cards of a table are, or correct them."""
        if self.origin != "table":
            raise IllegalMoveError(Message("play.nothing_to_name"))
        self._work += _NAMING_WORK
        self._charge(0)
        self._lay_again(named(self.history, cards))
        self.revision += 1
        self.played_at = self.played_at and clock.now_ms()  # So that an import sees the change.

    def correct(self, correction: Mapping[str, Any]) -> None:
        """Lay a table out again. A win that rested on a wrong card goes with it."""
        if self.origin != "table":
            raise IllegalMoveError(Message("play.nothing_to_name"))
        moves = sum(map(len, (*correction["turns"], *correction["undone"])))
        if moves > MAX_MOVES:
            raise LimitError(Message("play.too_many_moves", most=MAX_MOVES))
        self._work += _NAMING_WORK + moves
        self._lay_again(corrected(self.history, correction))
        self._moved(self.history.move_count)
        self.remember_win()
        if self._win is None:
            self._forget_win()

    def resign(self) -> None:
        if self.position.won:
            raise IllegalMoveError(Message("play.already_won"))
        self._moved(self.history.move_count)
        self.status = "lost"
        self._record_loss()

    def end_practice(self) -> None:
        """From here on it counts like any other game."""
        self.revision += 1
        if self.origin == "practice":
            self.origin = "deal"

    def judge(self) -> None:
        """Work out the status, and whether Finish is on offer. Call it after the last action."""
        if self.position.won:
            self.status = "won"
        elif self._no_move_left:
            self.status = "lost"
        finish = finishing_moves(self.position) if self.status == "playing" else None
        self.finish = moves_to_text(finish) if finish else None

    def leave(self) -> None:
        """The player has opened another game. If only Finish was left to press, this is a win."""
        if self.finish and self.played_at and self.won_at is None:
            self._record_win(self.history.move_count + len(self.finish.split()))

    def give_up(self) -> None:
        """The player has begun another game. This one can still be taken up again, and won."""
        self.leave()
        self._record_loss()

    def winning_turns(self) -> list[Turn] | None:
        """The whole game, if Redo and Finish alone would win it from here."""
        position, undone = self.position, reversed(self.history.undone)
        to_come: list[Turn] = []
        while not position.won:
            # Not `finishing_moves`: a stored win may rest on the stock's order.
            turn = playing_out(position) or next(undone, None)
            if turn is None:
                return None
            to_come.append(tuple(turn))
            position = reduce(Position.after, turn, position)
        return [*self.history.turns, *to_come]

    def remember_win(self) -> None:
        """Note the winning moves before any action, since an undo and a new move erase them."""
        self._win = None if self.won_at is None else self.winning_turns()

    def split_off_win(self) -> "SavedGame | None":
        """If the actions have erased a win, return that win as a game of its own."""
        if self._win is None or self.winning_turns() is not None:
            return None
        won = replace(self, history=StoredHistory.starting(self.history.start), id=new_id())
        won.copy_of = self.original
        for turn in self._win:
            won.history.play(turn)
        won.played_at, won.elapsed_ms = self.won_at, self.win_ms or 0
        won.judge()
        self._forget_win()
        self.counted = False
        return won

    @property
    def _no_move_left(self) -> bool:
        return not self.position.stock and not self.position.legal_moves()

    @property
    def _can_be_lost(self) -> bool:
        return self.origin == "deal" and self.won_at is None and self.lost_at is None

    def _lay_again(self, history: StoredHistory) -> None:
        self.corrections = corrections.noted(self.to_row(), history.to_row())
        self.history, self.line = history, ""

    def _moved(self, moves_before: int) -> None:
        if self.history.move_count > MAX_MOVES:
            raise LimitError(Message("play.too_many_moves", most=MAX_MOVES))
        self._charge(moves_before)
        self.revision += 1
        self.status = "playing"
        if self.played_at or self.history.move_count:
            self.played_at = clock.now_ms()
        if self.won_at is None and self.position.won:
            self._record_win(self.history.move_count)
            self._win = [*self.history.turns]
        elif self._can_be_lost and self._no_move_left:
            self._record_loss()

    def _charge(self, moves_before: int) -> None:
        """Count the work, or a short request could undo and redo a long turn without end."""
        moves = self.history.move_count
        replayed = moves % CHECKPOINT_INTERVAL if moves <= moves_before else 0
        self._work += abs(moves - moves_before) + replayed
        if self._work > MAX_WORK:
            raise LimitError(Message("play.too_much_undoing"))

    def _record_loss(self) -> None:
        if self.played_at and self._can_be_lost:
            self.lost_at = clock.now_ms()

    def _record_win(self, moves: int) -> None:
        self.won_at, self.win_moves, self.win_ms = self.played_at, moves, self.elapsed_ms
        self.win_clean = not (self.hints or self.undos or self.peeks or self.second_try)

    def _forget_win(self) -> None:
        self.won_at = self.win_ms = self.win_moves = self.win_clean = self._win = None


_FACTS = tuple(fact.name for fact in fields(SavedGame)[1:] if not fact.name.startswith("_"))
