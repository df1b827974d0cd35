"""The coach's move: it makes a plan from the view, and keeps to it.

A plan ends at an irreversible move, or at a new card where `known_stock` has chosen a whole line.
The coach keeps no state. It works its plan out again from the moves since the last such
end, so it gives the same move to whoever asks. `plan_under_way` does that for a game, and all
further advice starts from its result.
"""

import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...engine import Game, Move, View
from ...engine.arguments import as_game
from ...engine.errors import UnseenCardError
from ...engine.game import positions_of
from ...engine.position import as_position
from ...engine.position_queries import shows_a_card, unseen_showing
from ...engine.table import Table
from ...kernel import warmup
from ...solver.solution import DRIVER as SOLVER_DRIVER
from .. import DRIVER as COACH_DRIVER
from ..levels import Level, level_of, searches_widely
from ..threads import on_one_core
from . import first_pass, known_stock
from .plans import Plan, cached_plan, ends_plan, first_plan
from .transposing import transposed

_MAX_HISTORY = 256
"""However long a player shuffles cards, plans are worked out for no more than this many moves."""
_PLANS_FORESEEN = 4
"""How many further plans a hint may work out, to check that what it promises will be played."""


class CurrentPlan(NamedTuple):
    """What the player sees, and the plan that the coach is following there."""

    view: View
    level: Level
    plan: Plan
    done: int
    """How many of the plan's moves have been played."""

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves still to play. There are none if the game is won or the coach is stuck."""
        return self.plan.moves[self.done :]

    @property
    def move(self) -> Move | None:
        return self.moves[0] if self.moves else None

    @property
    def line(self) -> tuple[Move, ...]:
        """Those moves, and what the coach has in mind after them."""
        return (*self.moves, *_beyond(self.plan))


class Forecast(NamedTuple):
    line: list[Move]
    """What the coach would play from here, if it learnt nothing new."""
    certain: int
    """How many of those moves are sure to be the coming hints."""


def is_ready() -> bool:
    """Whether all advice would start at once."""
    return warmup.is_ready(SOLVER_DRIVER, COACH_DRIVER)


def warm_up(*, in_child: bool = False) -> None:
    """Get all advice ready. With `in_child`, another process does any compiling."""
    warmup.warm_up(SOLVER_DRIVER, COACH_DRIVER, in_child=in_child)


def coach_move(
    view: View | Game,
    earlier: Sequence[View] = (),
    level: str = "quick",
    *,
    ahead: int | None = None,
) -> Move | None:
    """The coach's move, or None if the game is won or it sees no way on.

    `earlier` holds the view before each move so far, oldest first. Without it the coach starts
    a new plan at every move, and could go round in circles.
    """
    if isinstance(view, Game):
        earlier, view = earlier or _earlier_views(view), view.view
    if not isinstance(earlier, Iterable):
        raise TypeError(f"earlier must be a list of views, not {type(earlier).__name__}.")
    earlier = [*earlier]
    if other := [seen for seen in earlier if not isinstance(seen, Table)]:
        raise TypeError(f"earlier must be a list of views, not of {type(other[0]).__name__}.")
    with on_one_core():
        return _current_plan(view, earlier, level_of(level, ahead)).move


def play_out(game: Game | Table, level: str = "quick", *, ahead: int | None = None) -> Game:
    """Let the coach play `game` to its end, as it would by hints. Returns the same game.

    It stops short of a move that would show a card which the game has as "??".
    """
    game, chosen = as_game(game), level_of(level, ahead)
    earlier = _earlier_views(game)
    with on_one_core(), suppress(UnseenCardError):
        while moves := _current_plan(game.view, earlier, chosen).moves:
            for move in moves:
                earlier.append(game.view)
                game.play(move)
    return game


def plan_under_way(
    game: Game, level: Level = "quick", cancel: threading.Event | None = None
) -> CurrentPlan:
    """The coach's plan for a game. The result holds no card that the player has not seen."""
    return _current_plan(game.view, _earlier_views(game), level, cancel)


def _earlier_views(game: Game) -> list[View]:
    """The views before this one, as far back as a plan under way can have started."""
    positions = positions_of(game)
    start = min(_last(positions, ends_plan), _last(positions, shows_a_card))
    return [position.view for position in positions[start:-1]]


def _current_plan(
    view: View, earlier: Sequence[View], level: Level, cancel: threading.Event | None = None
) -> CurrentPlan:
    """Makes the plan from where it started, and makes a new one wherever the player left it."""
    if not isinstance(view, View):
        raise TypeError(f"The coach takes a View, not {type(view).__name__}.")
    views = [*earlier, view]
    whole_lines = known_stock.applies_to(view, level)
    if whole_lines and level == "quick":
        views, plan = _since_leaving(_since(views, _ends_line), cancel)
    elif whole_lines:
        since = _since(views, shows_a_card)
        plan = known_stock.chosen_line(since[0], level, cancel)
        if plan.tables[: len(since)] == tuple(map(as_position, since)):
            return CurrentPlan(view, level, plan, len(since) - 1)
        views = _since(views, ends_plan)
        plan = first_plan(known_stock.chosen_line(views[0], level, cancel))
    else:
        views = _since(views, ends_plan)
        plan = plan_from(views[0], level, cancel)
    current = CurrentPlan(views[0], level, plan, 0)
    for seen in views[1:]:
        current = next_plan(current, seen, cancel)
    if not current.plan.moves:  # Draws may have passed with no search.
        return CurrentPlan(view, level, _plan_after_leaving(view, level, cancel), 0)
    return current


def _since_leaving(views: list[View], cancel: threading.Event | None) -> tuple[list[View], Plan]:
    """The views since the player last left the usual level's whole line, and the line made then.

    A race is slow, and is skipped where the player leaves all of its lines with the same move.
    """
    stuck = None
    while True:
        lines = [stuck] if stuck else known_stock.lines_to_race(views[0], "quick", cancel)
        ends = {_kept_to(line, views) for line in lines}
        end = ends.pop() if len(ends) == 1 else _kept_to(plan_from(views[0], cancel=cancel), views)
        if end == len(views):
            return views, stuck or plan_from(views[0], cancel=cancel)
        views = views[end:]
        stuck = _still_stuck(lines[-1], views[0])  # Of several, only the first can give up.


def _still_stuck(left: Plan, view: View) -> Plan | None:
    """The next whole line, if the player has left one that gave up and it is no different now."""
    if not (searches_widely(view, "quick") and known_stock.gives_up(left)):
        return None
    finished = left.moves and left.end == as_position(view)
    return None if finished else known_stock.line_if_still_stuck(view)


def _kept_to(line: Plan, views: Sequence[View]) -> int:
    """How many of the views lie on a line that starts at the first."""
    current = CurrentPlan(views[0], "quick", line, 0)
    for count, seen in enumerate(views[1:], 1):
        if not (same := _same_plan(current, seen)):
            return count
        current = same
    return len(views)


def next_plan(last: CurrentPlan, view: View, cancel: threading.Event | None) -> CurrentPlan:
    """The plan one move later: the same one if the player has kept to it, or else a new one."""
    if same := _same_plan(last, view):
        return same
    same_line = last.level == "quick" and not _ends_line(last.view, view)
    stuck = _still_stuck(last.plan, view) if same_line else None
    return CurrentPlan(view, last.level, stuck or _plan_after_leaving(view, last.level, cancel), 0)


def _same_plan(last: CurrentPlan, view: View) -> CurrentPlan | None:
    _, level, plan, done = last
    if plan.tables[done + 1 : done + 2] == (as_position(view),):
        return CurrentPlan(view, level, plan, done + 1)
    # The coach is stuck, and the player only draws. A search at each draw would be slow.
    if not plan.moves and len(view.stock) != len(last.view.stock):
        return CurrentPlan(view, level, plan, 0)
    whole_line = level == "quick" and known_stock.applies_to(last.view, level)
    same = transposed(plan, done, as_position(view), shows_a_card if whole_line else ends_plan)
    return CurrentPlan(view, level, same, done + 1) if same else None


def _plan_after_leaving(view: View, level: Level, cancel: threading.Event | None) -> Plan:
    """The strong level's rollouts are too slow to repeat each time that a player leaves a plan."""
    return plan_from(view, level, cancel) if level == "quick" else cached_plan(view, level)


def _ends_line(before: Table, after: Table) -> bool:
    """The usual level's first whole line starts at a new card or a redeal."""
    return shows_a_card(before, after) or not known_stock.applies_to(before, "quick")


def forecast(current: CurrentPlan, cancel: threading.Event | None = None) -> Forecast:
    """The rest of a plan, and the next plan too unless a new card shows first.

    Draws that lead to a card are followed further, to see whether the coach really plays it.
    """
    plan, level = current.plan, current.level
    played, rest = list(current.moves), _beyond(plan)
    for _ in range(_PLANS_FORESEEN):
        table = plan.end
        if unseen_showing(table) or known_stock.applies_to(table, level):
            break
        plan = plan_from(table.view, level, cancel)
        played += plan.moves
        rest = _beyond(plan)
        if not rest or any(move.card for move in played):
            break
    return Forecast(played + rest, len(played))


def plan_from(view: View, level: Level = "quick", cancel: threading.Event | None = None) -> Plan:
    """A new plan. It leaves out the strong level's whole lines through a known stock."""
    if level == "strong" and first_pass.applies_to(view):
        return first_pass.chosen_plan(view, cancel)
    if level == "quick" and known_stock.applies_to(view, level):
        return known_stock.chosen_line(view, level, cancel)
    return cached_plan(view, level)


def _beyond(plan: Plan) -> list[Move]:
    """What the coach has in mind after the plan's own moves."""
    from ...kernel.packing import unpack

    if not plan.moves:
        return []
    return [move for move, _ in unpack(plan.tables[0], plan.line)][len(plan.moves) + plan.skipped :]


def _last(tables: Sequence[Table], ends: Callable[[Table, Table], bool]) -> int:
    """The index of the table just after the last move for which `ends` is true."""
    start = len(tables) - 1
    while start and not ends(tables[start - 1], tables[start]):
        start -= 1
    return start


def _since(views: list[View], ends: Callable[[Table, Table], bool]) -> list[View]:
    """The views since the last move for which `ends` is true, starting afresh at `_MAX_HISTORY`."""
    moves = len(views) - 1 - _last(views, ends)
    return views[-1 - moves % _MAX_HISTORY :]
