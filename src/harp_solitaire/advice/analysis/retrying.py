"""Try again: how a new line from a key moment compares with the coach's."""

import threading
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...coach import draws_freely
from ...coach.planning.coaching import plan_under_way
from ...coach.planning.plans import ends_plan
from ...engine import Game, Move, View
from ...engine.position import as_position
from ...engine.position_queries import on_any_foundation, positions_along
from .comparison import Comparison, carried_on
from .moments import LEAST_COST

_SAMPLES = 110


class Attempt(NamedTuple):
    verdict: Literal["good", "unfinished", "costly", "unclear"]
    """An unfinished line has lost nothing so far, but has gained nothing either."""
    cost: float


def attempt(
    game: Game, moves: Sequence[Move], cost: float, cancel: threading.Event | None = None
) -> Attempt:
    """Judges `moves` from a key moment. `game` stands there, and its own move had this `cost`."""
    current = plan_under_way(game)
    return compared(current.view, current.moves, moves, cost, cancel)


def compared(
    view: View,
    advised: Sequence[Move],
    moves: Sequence[Move],
    cost: float,
    cancel: threading.Event | None,
) -> Attempt:
    """As `attempt`, where the coach's line is already known."""
    # Moves that start the coach's own line lose nothing, so they are judged as that whole line.
    on_line = [*map(on_any_foundation, moves)] == [*map(on_any_foundation, advised[: len(moves)])]
    better, tried = carried_on(view, advised), carried_on(view, advised if on_line else moves)
    mean, error = Comparison(view, better, tried, len(moves)).measure(_SAMPLES, cancel)
    lost = round(max(mean, 0), 3)
    if mean >= max(LEAST_COST, 2 * error):
        return Attempt("costly", lost)
    if cost - mean < 2 * error:
        return Attempt("unclear", lost)
    *_, before, after = positions_along(as_position(view), moves)
    spent = not moves[-1].card and not draws_freely(before)
    return Attempt("good" if spent or ends_plan(before, after) or after.won else "unfinished", lost)
