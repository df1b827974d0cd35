"""The report card: how often a game kept and missed each habit, and the one to work on.

One miss costs too little for any rollout to confirm, so misses are counted. A move is a miss only
if both the lesson and the coach would have done otherwise.
"""

import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, NamedTuple

from ...coach.calibration import is_measured
from ...coach.planning.cancelling import stop_if
from ...coach.planning.coaching import plan_under_way
from ...engine import Game, Move, Rules
from ...engine.move_queries import turns_a_card
from ...engine.position_queries import on_any_foundation
from ...habits.ways import FREE, Way, Ways

_POINTS_A_MISS = {"wait": 2.0, "send-up": 6.5, "kings": 3.5, "fetch": 5.5, "count": 1.5, "dig": 1.5}
"""A habit's worth over many games, divided by the misses of a player who lacks it.

The last two are missed too seldom to divide by, and are worth little. `benchmarks/report_card.py`
counts the misses.
"""
_LEAST_POINTS = 3.5
"""A habit whose misses cost less than this in a game is not worth naming."""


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
    kept: bool
    moves: tuple[Move, ...] = ()
    """Those that the habit calls for."""


def has_habits(rules: Rules) -> bool:
    """The habits were worked out for the two Harps alone."""
    return rules.game in ("harp", "harp-strict") and is_measured(rules)


def report_card(whole: Game, cancel: threading.Event | None = None) -> tuple[HabitCount, ...]:
    """Each habit, the most valuable first. It is empty for a game that has no habits."""
    if not has_habits(whole.rules):
        return ()
    game, found = Game(whole.start), dict[tuple[object, ...], tuple[int, _Occasion]]()
    under_way: tuple[Move, ...] = ()
    for at, move in enumerate(whole.moves):
        stop_if(cancel)
        view = game.view
        if not any(view.face_down):
            break
        played = on_any_foundation(move)
        if played in under_way[:1]:
            under_way = under_way[1:]
        else:
            under_way = ()
            for each in _occasions(game, played, cancel):
                under_way = each.moves[1:] if each.kept else ()
                key = each.habit, each.kept, each.move.card, each.move.source, view.pass_number
                found.setdefault(key, (at, each))
        game.play(move)
    return tuple(_count(habit, found.values()) for habit in _POINTS_A_MISS)


def habit_to_work_on(missed: Mapping[str, float]) -> str | None:
    """The habit whose misses cost most. `missed` has each one's misses in a game, on average."""
    costs = {habit: count * _POINTS_A_MISS[habit] for habit, count in missed.items()}
    worst = max(costs, key=costs.__getitem__, default=None)
    return worst if worst and costs[worst] >= _LEAST_POINTS else None


def _count(habit: str, found: Iterable[tuple[int, _Occasion]]) -> HabitCount:
    own = [(at, each) for at, each in found if each.habit == habit]
    missed = {at: each.moves for at, each in own if not each.kept}
    kept = sum(each.kept for _, each in own)
    return HabitCount(habit, kept, len(missed), tuple(missed), tuple(missed.values()))


def _occasions(game: Game, played: Move, cancel: threading.Event | None) -> Iterator[_Occasion]:
    ways = Ways(game.view)
    offered = [*ways]
    good = [way for worth, way in offered if way.cost <= worth]
    if not played.card:
        dear = (way.moves[-1] for worth, way in offered if way.cost > worth and len(way.moves) == 1)
        yield from (_Occasion(_restraint(move), move, True) for move in dear)
        coachs = {move[:2] for move in _coachs_moves(game, cancel)} if good else set()
        for way in good:
            if way.moves[-1][:2] in coachs and (habit := _habit_of(way, ways)):
                yield _Occasion(habit, way.moves[-1], False, way.moves)
    elif begun := next((way for way in good if way.moves[0] == played), None):
        if habit := _habit_of(begun, ways):
            yield _Occasion(habit, begun.moves[-1], True, begun.moves)
    elif _is_too_dear(game, ways, played):
        can_go_on = plan_under_way(game, cancel=cancel).moves
        if can_go_on and played not in _coachs_moves(game, cancel):
            yield _Occasion(_restraint(played), played, False)


def _coachs_moves(game: Game, cancel: threading.Event | None) -> Sequence[Move]:
    """Those that it would make before it draws."""
    line = map(on_any_foundation, plan_under_way(game, cancel=cancel).line)
    stop_if(cancel)  # A cancelled plan may not be the coach's.
    return [*takewhile(lambda move: move.card, line)]


def _habit_of(way: Way, ways: Ways) -> str | None:
    """The habit that calls for some moves. None if only an exception to waiting allows them."""
    *first, last = way.moves
    if any(move.source in ("f", "w") and move.source != last.source for move in first):
        return "fetch"
    if sum(move.source == last.source for move in way.moves) > 1 and last.target != "f":
        return "dig"
    if last.target == "f":
        return "send-up"
    if way.cost == FREE:
        return "kings"
    if last.source == "w":
        return None
    return "count" if last.card == ways.heads[int(last.source) - 1] else "kings"


def _restraint(move: Move) -> str:
    """The habit that holds a move back."""
    return "wait" if move.source == "w" else "count"


def _is_too_dear(game: Game, ways: Ways, move: Move) -> bool:
    if move.target == "f":
        return False
    cost, view = ways.cost(move.card, int(move.target) - 1), ways.view
    if move.source == "w":
        return cost >= view.last_pass
    return turns_a_card(game.position, move) and cost > view.face_down[int(move.source) - 1]
