"""A plain model of a player's games, after docs/playing.md: lists, and no storage."""

from dataclasses import dataclass, field, replace
from functools import lru_cache, reduce
from itertools import chain, count
from typing import NamedTuple

from harp_solitaire.engine import IllegalMoveError, Position
from harp_solitaire.engine.autoplay import finishing_moves, safe_moves, taken_down

now = count(1_798_200_000_000).__next__
"""A clock for the model and the product to share, by which no two things happen at once."""

after = lru_cache(100_000)(Position.after)


class Win(NamedTuple):
    at: int
    moves: int
    ms: int
    clean: bool


@dataclass
class ModelGame:
    start: Position
    deal: str | None
    copy_of: str | None = None
    origin: str = "deal"
    counted: bool = True
    date: str | None = None
    second_try: bool = False
    turns: tuple = ()
    undone: tuple = ()
    revision: int = 0
    resigned: bool = False
    elapsed_ms: int = 0
    hints: int = 0
    undos: int = 0
    peeks: int = 0
    played_at: int | None = None
    lost_at: int | None = None
    win: Win | None = None

    @property
    def moves(self):
        return tuple(chain(*self.turns))

    @property
    def position(self):
        return _reached(self.start, self.moves)

    @property
    def stuck(self):
        return not self.position.won and not self.position.legal_moves()

    @property
    def status(self):
        return "won" if self.position.won else "lost" if self.resigned or self.stuck else "playing"

    @property
    def decided_at(self):
        return self.lost_at or (self.win and self.win.at)

    def apply(self, kind, value=None):
        """One action. `value` is a turn to play, or how many moves a rewind keeps."""
        if kind == "end_practice":
            self.revision += 1
            self.origin = "deal" if self.origin == "practice" else self.origin
            return
        if kind == "autoplay":
            reached = reduce(after, value, self.position)
            value += tuple(safe_moves(reached, taken_down(self.moves + value)))
        if kind in ("play", "autoplay"):
            reduce(after, value, self.position)
            self.turns, self.undone = (*self.turns, value), ()
        elif kind == "undo" and self.turns:
            self._take_back(len(self.turns[-1]))
            self.undos += 1
        elif kind == "redo" and self.undone:
            self.turns, self.undone = (*self.turns, self.undone[-1]), self.undone[:-1]
        elif kind == "rewind" and value <= len(self.moves):
            self.undos += value < len(self.moves)
            while excess := len(self.moves) - value:
                self._take_back(min(excess, len(self.turns[-1])))
        elif kind != "resign" or self.position.won:
            raise IllegalMoveError(kind)
        self.revision += 1
        self.resigned = kind == "resign"
        self.played_at = now() if self.played_at or self.turns else None
        if self.position.won:
            self.record_win(0)
        elif self.status == "lost":
            self.record_loss()

    def record_win(self, still_to_play):
        clean = not (self.hints or self.undos or self.peeks or self.second_try)
        moves = len(self.moves) + still_to_play
        self.win = self.win or Win(self.played_at, moves, self.elapsed_ms, clean)

    def record_loss(self):
        if self.played_at and self.origin == "deal" and not self.decided_at:
            self.lost_at = now()

    def way_to_win(self):
        """All its turns, if Redo and Finish are enough to win."""
        game = replace(self)
        while not game.position.won:
            if finish := finishing_moves(game.position):
                return (*game.turns, tuple(finish))
            if not game.undone:
                return None
            game.turns, game.undone = (*game.turns, game.undone[-1]), game.undone[:-1]
        return game.turns

    def _take_back(self, moves):
        kept, taken = self.turns[-1][:-moves], self.turns[-1][-moves:]
        self.turns = (*self.turns[:-1], kept) if kept else self.turns[:-1]
        self.undone += (taken,)


@dataclass
class ModelPlayer:
    games: dict = field(default_factory=dict)
    current: str | None = None

    def open(self, game_id):
        left, self.current = self.current, game_id
        if left not in (None, game_id):
            self.leave(left)

    def leave(self, game_id):
        game = self.games[game_id]
        finish = game.status == "playing" and game.played_at and finishing_moves(game.position)
        if finish and not game.win:
            game.second_try |= self._spoils_a_clean_win(game, game_id)
            game.record_win(len(finish))
            self._count_the_won_copy(game)

    def give_up_others(self, game_id):
        for other, game in self.games.items():
            if other != game_id and game.counted and game.origin == "deal" and not game.decided_at:
                self.leave(other)
                game.record_loss()

    def has_seen(self, game, game_id):
        return any(
            (other.start.rules.game, other.deal) == (game.start.rules.game, game.deal)
            and bool(other.played_at or other.peeks)
            for other_id, other in self.games.items()
            if other_id != game_id
        )

    def write(self, game_id, actions, elapsed_ms, new_id):
        """Apply legal actions. A win that they leave behind becomes a new game."""
        before = self.games[game_id]
        game = replace(before, elapsed_ms=max(before.elapsed_ms, elapsed_ms))
        moves = any(kind in ("play", "autoplay") for kind, *_ in actions)
        if moves and before.origin == "deal" and not before.played_at:
            self.give_up_others(game_id)
        way = game.win and game.way_to_win()
        for action in actions:
            game.apply(*action)
            way = way or (game.win and game.turns)
        if game.win and not before.win and game.win.clean and self.has_seen(game, game_id):
            game.second_try, game.win = True, game.win._replace(clean=False)
        self.games[game_id] = game
        if game.win and not before.win:
            self._count_the_won_copy(game)
        if way and not game.way_to_win():
            self.games[new_id()] = self._split_off_win(game_id, way)
        self.open(game_id)

    def _split_off_win(self, game_id, way):
        game = self.games[game_id]
        won = replace(game, turns=way, undone=(), resigned=False, elapsed_ms=game.win.ms)
        won.copy_of = game.copy_of or game_id
        won.played_at, game.win, game.counted = game.win.at, None, False
        return won

    def statistics(self, name):
        games = [g for g in self.games.values() if g.counted and g.start.rules.game == name]
        decided = sorted((game for game in games if game.decided_at), key=lambda g: g.decided_at)
        wins = [game.win for game in decided if game.win]
        runs = "".join(" " if game.lost_at else "w" for game in decided).split(" ")
        return {
            "played": len(decided),
            "won": len(wins),
            "clean_wins": sum(win.clean for win in wins),
            "streak": len(runs[-1]),
            "best_streak": max(map(len, runs)),
            "best_ms": min((win.ms for win in wins if win.ms), default=None),
            "fewest_moves": min((win.moves for win in wins), default=None),
        }

    def play_on(self, game_id, keep, new_id):
        game = self.games[game_id]
        copy = replace(game, copy_of=game.copy_of or game_id, counted=False, second_try=True)
        copy.lost_at = copy.win = None
        copy.apply("rewind", keep)
        self.open(new_id)
        for other in self._copies(copy.copy_of):
            if other.counted and not other.decided_at:
                other.counted, copy.counted = False, True
        self.games[new_id] = copy

    def _copies(self, original):
        return [game for key, game in self.games.items() if (game.copy_of or key) == original]

    def _count_the_won_copy(self, won):
        key = next(key for key, game in self.games.items() if game is won)
        for game in self._copies(won.copy_of or key):
            if game.counted and not game.win:
                game.counted, won.counted, won.lost_at = False, True, game.lost_at

    def _spoils_a_clean_win(self, game, game_id):
        return not (game.hints or game.undos or game.peeks) and self.has_seen(game, game_id)


@lru_cache(100_000)
def _reached(start, moves):
    return after(_reached(start, moves[:-1]), moves[-1]) if moves else start
