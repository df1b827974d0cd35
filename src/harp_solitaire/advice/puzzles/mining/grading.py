"""How hard a puzzle is: the positions that a search by trial and error looks at, to solve it.

It is a best-first search that tries the likeliest lines first, as a plain player might.
"""

import heapq
import math
from collections.abc import Callable, Hashable, Iterator
from itertools import count
from typing import NamedTuple

from ....engine import Move, Position
from ....engine.position_queries import layout_of, on_any_foundation, unseen_showing
from ..puzzle import Puzzle

MOST_EFFORT = 1500
"""A puzzle that takes more is too much for a minute's thought."""


class Found(NamedTuple):
    puzzle: Puzzle
    effort: int


class Solved(NamedTuple):
    line: tuple[Move, ...]
    effort: int


def rating_for(effort: int) -> int:
    return 400 + 10 * round(15 * math.log2(effort))


def key_of(table: Position) -> Hashable:
    return layout_of(table), table.waste, len(table.stock), table.pass_number


def steps(table: Position, *, draws: bool) -> Iterator[tuple[Move, Position]]:
    """The legal moves, counting all spaces as one and all foundations as one."""
    seen = {key_of(table)}
    for move in table.legal_moves():
        if draws or move.card:
            after = table.after(move)
            if (key := key_of(after)) not in seen:
                seen.add(key)
                yield on_any_foundation(move), after


def appeal(table: Position, move: Move) -> int:
    """How readily a move comes to mind. Digging in a column with face-down cards doubles it."""
    if not move.card:
        return 3
    if move.source[0] == "f":
        return 1
    digs = move.source != "w" and table.face_down[int(move.source) - 1] > 0
    return (6 if move.target[0] == "f" else 4 if move.source == "w" else 3) * (1 + digs)


def obvious_move(table: Position, *, draws: bool) -> Move:
    return max((move for move, _ in steps(table, draws=draws)), key=lambda m: appeal(table, m))


def trial_and_error(
    start: Position, is_goal: Callable[[Position], bool], most_moves: int, *, draws: bool
) -> Solved | None:
    order = count()
    queue: list[tuple[float, int, Position, tuple[Move, ...]]] = [(-1.0, next(order), start, ())]
    shortest = dict[Hashable, int]()
    effort = 0
    while queue and effort < MOST_EFFORT:
        likelihood, _, table, line = heapq.heappop(queue)
        if shortest.get(key := key_of(table), math.inf) <= len(line):
            continue
        shortest[key] = len(line)
        effort += 1
        if is_goal(table):
            return Solved(line, effort)
        if len(line) < most_moves and not unseen_showing(table):
            onward = [(appeal(table, step[0]), *step) for step in steps(table, draws=draws)]
            total = sum(weight for weight, _, _ in onward)
            for weight, move, after in onward:
                entry = likelihood * weight / total, next(order), after, (*line, move)
                heapq.heappush(queue, entry)
    return None
