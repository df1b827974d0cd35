"""Making a plan: the coach's moves from a view, up to the first irreversible one.

A move is **irreversible** if it shows a new card, or plays one from the waste or the reserve. A
plan never visits a position twice. It ends with an irreversible move, with a draw that uses up some
of a limited pass, with more cards on the foundations, or where the game can simply be played out.
So the coach never loops.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from ...engine import DRAW, REDEAL, Move, Position, View
from ...engine.autoplay import finishing_moves
from ...engine.position import as_position
from ...engine.position_queries import cards_to_free, unseen_showing
from ...engine.table import Table
from .. import LEVELS, Level, draws_freely, looks_first
from ..levels import AMPLE_PASSES, WIDE, limits_of, searches_widely
from .dead_ends import dead_end
from .going_home import way_home, without_detours

if TYPE_CHECKING:
    from ..driver import Line

_STRETCH = 16
"""Where passes are few, a plan also ends after this many known cards drawn, to keep hints quick."""
_COMFORTABLE = 1.5
"""From this logit up, a better line could add little, so no wide search is made."""


class Plan(NamedTuple):
    moves: tuple[Move, ...]
    """Up to an irreversible move, or a whole line's new card. Empty if it sees no way on."""
    tables: tuple[Position, ...]
    """The table before each of those moves."""
    line: tuple[int, ...]
    """All that the coach has in mind, as packed moves."""
    value: float
    """The logit of winning by it: infinity if a win is found, minus infinity if no way on is."""
    skipped: int = 0
    """How many of the line's moves were left out, since they came back to the same table."""

    @property
    def end(self) -> Position:
        """The table after the moves, of which there must be at least one."""
        return self.tables[-1].after(self.moves[-1])


_STOP = Plan((), (), (), -math.inf)


def make_plan(view: View, level: Level, *, wide: bool = True) -> Plan:
    """`wide` allows the wide search."""
    if view.won:
        return Plan((), (), (), math.inf)
    if not looks_first(view) and (home := way_home(view)):
        return _winning(as_position(view), home)
    plan = _searched(view, level, wide)
    won = plan.value == math.inf and not view.unseen
    return _direct(plan) if won and level in LEVELS else plan


def _best_line(view: View, level: Level, wide: bool) -> "Line":
    from ..driver import best_line

    line = best_line(_within_horizon(view), limits_of(level))
    if wide and line.value < _COMFORTABLE and searches_widely(view, level):
        return max(line, best_line(view, WIDE), key=lambda each: (not each.stuck, each.value))
    return line


def _searched(view: View, level: Level, wide: bool) -> Plan:
    from .. import endgame

    line = _best_line(view, level, wide)
    if looks_first(view):
        return Plan((DRAW,), (as_position(view),), (), line.value)
    if not line.progress and dead_end(view):
        return _STOP
    plan = plan_along(view, line.moves, line.value)
    if line.value == math.inf:
        return plan
    if level not in LEVELS:  # The solver would see further than a rung may.
        return plan._replace(value=-math.inf) if line.stuck else plan
    if not view.unseen and (settled := _settled(view, plan, line.stuck)):
        return settled
    if not line.stuck:
        return plan
    if step := endgame.step(_within_horizon(view), endgame.NODES):
        return plan_along(view, step, line.value)._replace(line=())  # Nothing is planned beyond it.
    return plan._replace(value=-math.inf)


cached_plan = lru_cache(maxsize=1024)(make_plan)


def plans_to_a_new_card(view: View, plan_from: Callable[[View], Plan]) -> Plan:
    """Plans laid end to end, until a new card shows or they stop. The value is the last's."""
    moves: list[Move] = []
    tables: list[Position] = []
    while (plan := plan_from(view)).moves:
        moves += plan.moves
        tables += plan.tables
        end = plan.end
        if unseen_showing(end):
            break
        view = end.view
    return Plan(tuple(moves), tuple(tables), (), plan.value)


@lru_cache(maxsize=1024)
def value_of(view: View) -> float:
    """The usual search's logit. A face-up card may be "??"."""
    return _best_line(view, "quick", wide=True).value


def ends_plan(before: Table, after: Table) -> bool:
    if len(after.stock) != len(before.stock):
        if before.hides_stock and before.stock:
            return True
        if after.pass_number != before.pass_number and not draws_freely(after):
            return True
        new_stretch = len(after.stock) // _STRETCH != len(before.stock) // _STRETCH
        return new_stretch and not draws_freely(before)
    return cards_to_free(after) < cards_to_free(before)


def first_plan(plans: Plan) -> Plan:
    """Of several plans laid end to end, the first."""
    steps = enumerate(pairwise(plans.tables), 1)
    end = next((count for count, step in steps if ends_plan(*step)), len(plans.moves))
    return plans._replace(moves=plans.moves[:end], tables=plans.tables[:end])


def _within_horizon(view: View) -> View:
    """Hides far-off passes. The search lists every pass's plays until the draw stops changing."""
    rules, last = view.rules, view.pass_number + AMPLE_PASSES
    if len(rules.draw) <= last:
        return view
    return replace(view, rules=replace(rules, draw=rules.draw[:last], passes=last))


def without_cycles(
    start: Position, steps: Iterable[tuple[Move, Position]]
) -> Iterator[tuple[list[Move], list[Position], int]]:
    """After each step: the moves so far, their tables from first to last, and how many were cut.

    The searches' transposition tables are lossy, so now and then a line goes there and back.
    """
    moves: list[Move] = []
    tables = [start]
    for taken, (move, table) in enumerate(steps, 1):
        if table in tables:
            first = tables.index(table)
            del moves[first:], tables[first + 1 :]
        else:
            moves.append(move)
            tables.append(table)
        yield moves, tables, taken - len(moves)


def _settled(view: View, plan: Plan, stuck: bool) -> Plan | None:
    """With every card seen, a plan that keeps a win, if the solver finds one.

    The coach's own plan is easier to follow than the solver's, so it is tried first.
    """
    from ..endgame import NODES, proven, solved

    if not stuck and solved(plan.end, NODES // 8).win is not None:
        return plan._replace(value=math.inf)
    start, has_luck = as_position(view), view.rules.has_luck
    win, lost = solved(start, NODES) if has_luck else proven(start)
    if win is not None:
        return plan_along(view, win, math.inf)
    if lost and not has_luck:
        return _STOP
    return plan._replace(value=-math.inf) if lost and not stuck else None


def _winning(start: Position, line: Iterable[Move]) -> Plan:
    """The plan that a win begins with."""
    moves, tables = [], [start]
    for move in line:
        moves.append(move)
        tables.append(tables[-1].after(move))
        if ends_plan(*tables[-2:]):
            break
    return Plan(tuple(moves), tuple(tables[:-1]), (), math.inf)


def _direct(plan: Plan) -> Plan:
    """A plan that keeps a win, cut down to what the win needs. Every card has been seen."""
    from ..endgame import NODES, solved

    start = plan.tables[0]
    moves = without_detours(start, plan.moves)
    if 0 < len(moves) < len(plan.moves):
        shorter = _winning(start, moves)
        end = shorter.end
        gains = cards_to_free(end) < cards_to_free(start) or end.cards_home > start.cards_home
        if gains and solved(end, NODES // 8).win is not None:
            plan = shorter
    for count, table in enumerate(plan.tables):
        if count and finishing_moves(table):
            return _winning(start, plan.moves[:count])
    return plan


def plan_along(view: View, packed: Sequence[int], value: float) -> Plan:
    """The plan that a line begins with."""
    from ...kernel.packing import unpack

    start, line = as_position(view), tuple(packed)
    moves: list[Move] = []
    tables, skipped = [start], 0
    for moves, tables, skipped in without_cycles(start, unpack(start, line)):
        if moves and ends_plan(tables[-2], tables[-1]):
            return Plan(tuple(moves), tuple(tables[:-1]), line, value, skipped)

    end = tables[-1]
    can_draw = end.stock or (end.waste and not end.last_pass)
    if can_draw and not draws_freely(end):
        moves.append(DRAW if end.stock else REDEAL)
    return Plan(tuple(moves), tuple(tables[: len(moves)]), line, value, skipped)
