"""The coach's move: it makes a plan from the view, and keeps to it until an irreversible move.

A move is **irreversible** if it shows a new card, or plays one from the waste or the reserve. A
plan never visits a position twice, and ends in such a move, a draw that is not to be had again, or
more cards home. So the coach never loops. Its plan is worked out again from the moves since the
last irreversible one, so it keeps no state and gives the same move to whoever asks.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..coach import DRIVER as COACH_DRIVER
from ..coach import LEVELS, Level, draws_freely
from ..coach.levels import AMPLE_PASSES
from ..engine import DRAW, HIDDEN, REDEAL, Game, Move, Position, View
from ..engine.game import positions_of
from ..engine.table import Table
from ..kernel import warmup
from ..solver.solution import DRIVER as SOLVER_DRIVER
from .dead_ends import dead_end
from .position_queries import as_position, cards_to_free

_STRETCH = 16
"""Where passes are few, every so many known cards drawn end a plan, to keep hints quick."""
_MAX_HISTORY = 256
"""However long a player shuffles cards, no more than this many moves are looked back on."""
_PLANS_FORESEEN = 4
"""The most plans that a hint works out beyond the one under way, so that its words hold."""


class Plan(NamedTuple):
    moves: tuple[Move, ...]
    """Up to and including the first irreversible move. Empty when the coach sees no way on."""
    tables: tuple[Position, ...]
    """The table before each of those moves."""
    line: tuple[int, ...]
    """All that the coach has in mind, as packed moves."""
    skipped: int = 0
    """How many of the line's moves were left out, since they came back to the same table."""


class Forecast(NamedTuple):
    line: list[Move]
    """What the coach would play from here, if it learnt nothing new."""
    certain: int
    """So many of those moves are sure to be the coming hints."""


def is_ready() -> bool:
    """Whether all advice would start at once."""
    return warmup.is_ready(SOLVER_DRIVER, COACH_DRIVER)


def warm_up(*, in_child: bool = False) -> None:
    """Get all advice ready. With `in_child`, another process does any compiling."""
    warmup.warm_up(SOLVER_DRIVER, COACH_DRIVER, in_child=in_child)


def coach_move(view: View, earlier: Sequence[View] = (), level: Level = "quick") -> Move | None:
    """The coach's move, or None if the game is won or it sees no way on.

    `earlier` holds the view before each move so far, oldest first. Without it the coach starts
    a new plan at every move, and could go round in circles.
    """
    plan, done = current_plan(view, earlier, level)
    return plan.moves[done] if plan.moves else None


def play_out(game: Game, level: Level = "quick") -> Game:
    """Let the coach play `game` to its end, as it would by hints. Returns the same game."""
    plan, done = current_plan(game.view, earlier_views(game), level)
    while plan.moves:
        for move in plan.moves[done:]:
            game.play(move)
        plan, done = _plan(game.view, level), 0
    return game


def earlier_views(game: Game) -> list[View]:
    """As many of the views before this one as the coach looks back on."""
    positions = positions_of(game)
    return [position.view for position in positions[_plan_start(positions) : -1]]


def current_plan(view: View, earlier: Sequence[View], level: Level) -> tuple[Plan, int]:
    """The plan that is under way, and how many of its moves have been played."""
    if not isinstance(view, View):
        raise TypeError(f"The coach takes a View, not {type(view).__name__}.")
    if level not in LEVELS:
        raise ValueError(f"The coach's level is {' or '.join(LEVELS)}, not {level!r}.")
    views = [*earlier, view]
    views = views[_plan_start(views) :]
    plan, done = _cached_plan(views[0], level), 0
    for before, seen in pairwise(views):
        if not plan.moves and seen is not view and len(seen.stock) != len(before.stock):
            continue  # A stuck player is going round the stock, and each search would be long.
        done += 1
        if plan.tables[done : done + 1] != (as_position(seen),):
            plan, done = _cached_plan(seen, level), 0
    return plan, done


def forecast(plan: Plan, done: int, level: Level) -> Forecast:
    """The rest of a plan, and the next plan too unless a new card shows first.

    Draws that lead to a card are followed further, to see whether the coach really plays it.
    """
    played, rest = list(plan.moves[done:]), _beyond(plan)
    for _ in range(_PLANS_FORESEEN):
        table = plan.tables[-1].after(plan.moves[-1])
        if _shows_new_card(table):
            break
        plan = _cached_plan(table.view, level)
        played += plan.moves
        rest = _beyond(plan)
        if not rest or any(move.card for move in played):
            break
    return Forecast(played + rest, len(played))


def _shows_new_card(table: Table) -> bool:
    """Whether a card that was unseen when the plan was made lies face up."""
    tops = (pile[-1] for pile in (*table.columns, table.waste, table.reserve) if pile)
    return HIDDEN in tops


def _beyond(plan: Plan) -> list[Move]:
    """What the coach has in mind after the plan's own moves."""
    from ..kernel.packing import unpack

    if not plan.moves:
        return []
    return [move for move, _ in unpack(plan.tables[0], plan.line)][len(plan.moves) + plan.skipped :]


def _ends_plan(before: Table, after: Table) -> bool:
    if len(after.stock) != len(before.stock):
        if before.pass_number == 1 and before.stock:
            return True
        new_stretch = len(after.stock) // _STRETCH != len(before.stock) // _STRETCH
        return new_stretch and not draws_freely(before)
    return cards_to_free(after) < cards_to_free(before)


def _plan_start(tables: Sequence[Table]) -> int:
    """Where the plan under way began: just after the move that ended the one before."""
    end = start = len(tables) - 1
    while start and not _ends_plan(tables[start - 1], tables[start]):
        start -= 1
    return end - (end - start) % _MAX_HISTORY


def _within_horizon(view: View) -> View:
    """The search lists the plays of every pass until the draw stops changing, so show it few."""
    rules, last = view.rules, view.pass_number + AMPLE_PASSES
    if len(rules.draw) <= last:
        return view
    return replace(view, rules=replace(rules, draw=rules.draw[:last], passes=last))


def _plan(view: View, level: Level) -> Plan:
    from ..coach.driver import best_line
    from ..kernel.packing import unpack

    if view.won:
        return Plan((), (), ())
    line, can_progress = best_line(_within_horizon(view), level)
    if not can_progress and dead_end(view):
        return Plan((), (), ())
    moves, tables, skipped = [], [as_position(view)], 0
    for move, table in unpack(tables[0], line):
        moves.append(move)
        if _ends_plan(tables[-1], table):
            return Plan(tuple(moves), tuple(tables), line, skipped)
        # The search's transposition table is lossy, so now and then a line goes there and back.
        if table in tables:
            first = tables.index(table)
            skipped += len(moves) - first
            del moves[first:], tables[first:]
        tables.append(table)

    end = tables[-1]
    can_draw = end.stock or (end.waste and not end.last_pass)
    if can_draw and not draws_freely(end):
        moves.append(DRAW if end.stock else REDEAL)
    return Plan(tuple(moves), tuple(tables[: len(moves)]), line, skipped)


_cached_plan = lru_cache(maxsize=1024)(_plan)
