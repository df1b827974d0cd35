"""The report card: how often a game kept and missed each habit, and the one to work on.

One miss costs too little for any rollout to confirm, so misses are counted. A move is a miss only
if both the lesson and the coach would have done otherwise.
"""

import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from statistics import fmean
from typing import Any, NamedTuple

from ...coach.planning.cancelling import stop_if
from ...coach.planning.coaching import plan_under_way
from ...engine import Game, Move
from ...engine.position_queries import on_any_foundation
from ...habits.lessons import Breach, Lessons, has_habits
from ...habits.ways import HABITS

_POINTS_A_MISS = {
    "wait": 2.5,
    "send-up": 7.0,
    "kings": 5.0,
    "fetch": 5.5,
    "look-ahead": 2.0,
    "order": 1.8,
    "count": 1.5,
    "dig": 1.5,
}
"""A habit's worth over many games, divided by the misses of a player who lacks it.

The last two are missed too seldom to divide by, and are worth little. `benchmarks/report_card.py`
counts the misses.
"""
_LEAST_POINTS = 3.5
"""A habit whose misses cost less than this in a game is not worth naming."""
_TO_MEND = 2
"""Nor is one that has not been missed in the last so many games."""


@dataclass(frozen=True, slots=True)
class HabitCount:
    habit: str
    kept: int
    missed: int
    at: tuple[int, ...]
    """For each miss, how many moves were played before it."""
    instead: tuple[tuple[Move, ...], ...]
    """For each miss, the moves that the habit called for. There are none if it was to hold back."""

    def to_json(self) -> dict[str, Any]:
        instead = [[*map(str, moves)] for moves in self.instead]
        counts = {"habit": self.habit, "kept": self.kept, "missed": self.missed}
        return counts | {"at": list(self.at), "instead": instead}


class _Occasion(NamedTuple):
    habit: str
    move: Move
    """The one that the habit is about. It is counted once, however long it stays on offer."""
    moves: tuple[Move, ...]
    """Those that the habit calls for."""
    kept: bool


def report_card(whole: Game, cancel: threading.Event | None = None) -> tuple[HabitCount, ...]:
    """Each habit, the most valuable first. It is empty for a game that has no habits."""
    if not has_habits(whole.rules):
        return ()
    game, found = Game(whole.start), dict[tuple[object, ...], tuple[int, _Occasion]]()
    under_way: tuple[Move, ...] = ()
    for at, move in enumerate(whole.moves):
        stop_if(cancel)
        if not any(game.position.face_down):
            break
        played, lap = on_any_foundation(move), game.position.pass_number
        if played in under_way[:1]:
            under_way = under_way[1:]
        else:
            under_way = ()
            for each in _occasions(game, played, cancel):
                under_way = each.moves[1:] if each.kept else ()
                found.setdefault((each.habit, each.kept, *each.move[:2], lap), (at, each))
        game.play(move)
    return tuple(_count(habit, found.values()) for habit in HABITS)


def habit_to_work_on(games: Sequence[Mapping[str, int]]) -> str | None:
    """The habit whose misses cost most. Each game, oldest first, gives the misses of each habit."""
    lately = [habit for habit in HABITS if any(game.get(habit) for game in games[-_TO_MEND:])]
    costs = {habit: _POINTS_A_MISS[habit] * fmean(g[habit] for g in games) for habit in lately}
    worst = max(costs, key=costs.__getitem__, default=None)
    return worst if worst and costs[worst] >= _LEAST_POINTS else None


def misses_among(breaches: Iterable[Breach], coachs_line: Sequence[Move]) -> list[Breach]:
    """Those that the coach does not share, going by the moves that it makes before it draws."""
    first = [*map(on_any_foundation, takewhile(lambda move: move.card, coachs_line))]
    moved = {move[:2] for move in first}
    return [
        breach
        for breach in breaches
        if (breach.move[:2] in moved if breach.instead else breach.move not in first)
    ]


def _count(habit: str, found: Iterable[tuple[int, _Occasion]]) -> HabitCount:
    own = [(at, each) for at, each in found if each.habit == habit]
    missed = {at: each.moves for at, each in own if not each.kept}
    kept = sum(each.kept for _, each in own)
    return HabitCount(habit, kept, len(missed), tuple(missed), tuple(missed.values()))


def _occasions(game: Game, played: Move, cancel: threading.Event | None) -> Iterator[_Occasion]:
    lessons = Lessons(game.view)
    if not played.card:
        held = (way for way in lessons.ways if way.gain < 0 and len(way.moves) == 1)
        yield from (_Occasion(way.habit, way.moves[0], (), True) for way in held)
    elif way := lessons.kept_by(played):
        yield _Occasion(way.habit, way.moves[-1], way.moves, True)
    if breaches := lessons.breaches(played):
        current = plan_under_way(game, cancel=cancel)
        stop_if(cancel)  # A cancelled plan may not be the coach's.
        misses = misses_among(breaches, current.line) if current.moves else ()
        for habit, move, instead in misses:
            yield _Occasion(habit, move, instead or lessons.better_place(move), False)
