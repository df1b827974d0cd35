"""The chance in a game with no luck. It is 1 or 0 if the solver proves it, and otherwise None."""

import math
import threading

from ...engine import Move, Position
from ...engine.position import as_position
from ...engine.position_queries import on_any_foundation
from ..planning.cancelling import stop_if
from ..planning.coaching import CurrentPlan


def proven_chance(current: CurrentPlan) -> float | None:
    """Where a plan of the usual level is under way."""
    if current.plan.value == math.inf:
        return 1.0
    return proven_chance_of(as_position(current.view))


def proven_chance_after(
    current: CurrentPlan, move: Move, cancel: threading.Event | None = None
) -> float | None:
    stop_if(cancel)
    before = proven_chance(current)
    planned = current.move and on_any_foundation(current.move) == on_any_foundation(move)
    if before == 0 or (planned and current.plan.value == math.inf):
        return before
    return proven_chance_of(as_position(current.view).after(move))


def proven_chance_of(position: Position) -> float | None:
    from ..endgame import proven

    win, lost = proven(position)
    return 1.0 if win is not None else 0.0 if lost else None
