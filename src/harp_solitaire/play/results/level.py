"""The level of a host's player. Each game's performance is worked out once, and kept with it."""

import json
import threading
from collections.abc import Sequence
from itertools import chain, islice
from statistics import fmean
from typing import Any

from ...advice.teaching.level import (
    LEAST_MOVES,
    MOST_GAMES,
    Performance,
    level_from,
    performance_in,
)
from ...advice.teaching.regression import VERSION
from ...engine import GAMES, Game
from ...habits.lessons import has_habits
from ..games import own_games
from ..games.saved import SavedGame
from ..games.serialization import rules_from_text
from ..puzzles import progress
from ..storage.protocol import Storage, Summary
from .reviews import MOST_MOVES

MOST_HELP = 10
"""A game with more hints and peeks than this is partly the coach's play."""


def recent_games(storage: Storage, game: str) -> list[Summary]:
    """Those that a level rests on, oldest first."""
    rules, found = GAMES[game].rules, storage.summaries(game=game, counted=True, origin="deal")
    chosen = [
        each
        for each in found
        if rules_from_text(each.rules) == rules
        and each.hints + each.peeks <= MOST_HELP
        and LEAST_MOVES <= (each.win_moves or each.move_count) <= MOST_MOVES
    ]
    chosen.sort(key=lambda each: each.won_at or each.played_at or 0, reverse=True)
    return [*islice((each for each in chosen if _is_over(storage, each)), MOST_GAMES)][::-1]


def as_it_ended(saved: SavedGame) -> Game:
    """A win stays as it was first won."""
    game, win = Game(saved.history.start), saved.won_at is not None and saved.winning_turns()
    for move in chain(*win or saved.history.turns):
        game.play(move)
    return game


def next_to_measure(storage: Storage, game: str) -> SavedGame | None:
    """The latest game whose performance is not known."""
    waiting = [each for each in recent_games(storage, game) if not _kept(each)]
    return own_games.load(storage, waiting[-1].id) if waiting else None


def measure(saved: SavedGame, cancel: threading.Event | None) -> Performance:
    return performance_in(as_it_ended(saved), cancel)


def keep(storage: Storage, measured: SavedGame, performance: Performance) -> None:
    stamp = _stamp(measured.won_at, measured.played_at, measured.history.move_count)

    def note(saved: SavedGame) -> None:
        saved.performance = json.dumps([stamp, *performance], separators=(",", ":"))

    own_games.change(storage, measured.id, note)


def summary(storage: Storage, game: str) -> dict[str, Any]:
    """`pending` is how many more games it will rest on, once they have been measured."""
    recent = recent_games(storage, game)
    known = [(each, kept) for each in recent if (kept := _kept(each))]
    found = level_from([kept for _, kept in known], GAMES[game].rules).to_json()
    done = progress.load(storage)
    for each in found["habits"]:
        each["drilled"] = _effect_of_drills(each["habit"], done.drilled_at(each["habit"]), known)
    return found | {"pending": len(recent) - len(known)}


def _effect_of_drills(
    habit: str, times: Sequence[int], known: Sequence[tuple[Summary, Performance]]
) -> dict[str, Any] | None:
    """Misses in a game, before and since the first set of drills that follows one of the games."""
    first = min(game.created_at for game, _ in known)
    if not (time := min((time for time in times if time > first), default=0)):
        return None
    before, since = (
        [kept.habits[habit][1] for game, kept in known if (game.created_at >= time) == later]
        for later in (False, True)
    )
    mean = round(fmean(since), 1) if since else None
    return {"before": round(fmean(before), 1), "since": mean, "games_since": len(since)}


def _is_over(storage: Storage, game: Summary) -> bool:
    """A game at the end of its stock is as good as over, though nobody has yet given it up."""
    left = game.lost_at is not None and game.id != storage.current
    if game.won_at is not None or game.status == "lost" or left:
        return True
    position = own_games.load(storage, game.id).position
    return position.last_pass and not position.stock


def _kept(game: Summary) -> Performance | None:
    if not has_habits(rules_from_text(game.rules)):
        return Performance(game.won_at is not None)
    stamp, *fields = json.loads(game.performance or "[null]")
    current = stamp == _stamp(game.won_at, game.played_at, game.move_count)
    return Performance(*fields) if current else None


def _stamp(won_at: int | None, played_at: int | None, moves: int) -> list[int | None]:
    """It changes if the game does, or the way that it is measured."""
    return [VERSION, won_at] if won_at is not None else [VERSION, played_at, moves]
