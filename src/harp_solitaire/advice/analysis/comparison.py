"""Two lines from one view, compared by paired rollouts.

The usual coach carries each line on until a new card shows, which involves no luck. From there a
narrow search plays both on the same samples of the unseen cards, and is cut short by the network.
"""

import math
import threading
from collections.abc import Sequence
from functools import reduce
from itertools import islice
from typing import NamedTuple

from ...coach.levels import Limits
from ...engine import IllegalMoveError, Move, Position, View
from ..cancelling import stop_if
from ..plans import plans_to_a_new_card
from ..position_queries import as_position, dealt, unseen_showing

_ROLLOUT = Limits(width=5, leaders=2, window=4, margin=45, retry_width=8, adjudicate=300)
_ROLLOUT_PLANS = 40


class Line(NamedTuple):
    moves: tuple[Move, ...]
    end: Position
    """A new card lies face up as "??", unless the game is won or the coach has stopped."""

    @property
    def stops(self) -> bool:
        return not self.end.won and not unseen_showing(self.end)


class Difference(NamedTuple):
    mean: float
    error: float


def carried_on(view: View, moves: Sequence[Move]) -> Line:
    """Some moves, and then the coach's."""
    table = as_position(view)
    for move in moves:
        if unseen_showing(table):
            raise IllegalMoveError(f"{move} comes after a move that shows a new card.")
        table = table.after(move)
    more = () if unseen_showing(table) else plans_to_a_new_card(table.view, "quick").moves
    return Line((*moves, *more), reduce(Position.after, more, table))


class Comparison:
    def __init__(self, view: View, better: Line, worse: Line, given: int = 1) -> None:
        """`given` says how many moves of the worse line are the player's."""
        from ...coach.rollouts import samples

        self.better, self.worse = better, worse
        self._samples = samples(view)
        self._transposes = better.end in (worse.end, _caught_up(view, worse.moves[:given], better))

    def measure(self, count: int, cancel: threading.Event | None) -> Difference:
        """By how much the better line leads, on so many samples that have not been used yet."""
        if self._transposes:
            return Difference(0, 0)
        leads = []
        for sample in islice(self._samples, count):
            stop_if(cancel)
            leads.append(_result(self.better, sample) - _result(self.worse, sample))
        mean = math.fsum(leads) / count
        variance = math.fsum((lead - mean) * (lead - mean) for lead in leads) / (count - 1)
        return Difference(mean, math.sqrt(variance / count))


def _caught_up(view: View, moves: Sequence[Move], line: Line) -> Position | None:
    """The table after some moves and then the rest of a line, if that is still legal."""
    table, rest = reduce(Position.after, moves, as_position(view)), list(line.moves)
    for move in moves:
        if move in rest:
            rest.remove(move)
    try:
        return None if unseen_showing(table) else reduce(Position.after, rest, table)
    except IllegalMoveError:
        return None


def _result(line: Line, sample: Position) -> float:
    from ...coach.rollouts import roll_out

    if not unseen_showing(line.end):
        return float(line.end.won)
    return roll_out(dealt(line.end, sample), _ROLLOUT, _ROLLOUT_PLANS)
