"""Try again: how a new line from a key moment compares with the coach's."""

import threading
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...coach import draws_freely
from ...coach.calibration import is_measured
from ...coach.chances.evaluator import estimate_of, noise
from ...coach.chances.proofs import proven_chance_of
from ...coach.planning.coaching import plan_under_way
from ...coach.planning.plans import ends_plan
from ...coach.planning.transposing import transposes
from ...engine import Game, Move, View
from ...engine.position import as_position
from ...engine.position_queries import after_seen_moves, on_any_foundation, positions_along
from .moments import LEAST_COST


class Attempt(NamedTuple):
    verdict: Literal["good", "unfinished", "costly", "unclear"]
    """An unfinished line has lost nothing so far, but has gained nothing either."""
    cost: float | None
    """None if it is not known."""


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
    end, lost = after_seen_moves(view, moves), 0
    if not view.rules.has_luck:
        chance = proven_chance_of(end)
        if chance != 1:
            return Attempt("unclear", None) if chance is None else Attempt("costly", 1.0)
    elif not is_measured(view.rules):
        return Attempt("unclear", None)
    own, coachs = ([*map(on_any_foundation, line)] for line in (moves, advised))
    if view.rules.has_luck and not transposes(as_position(view), own, coachs):
        best, tried = (estimate_of(each, cancel) for each in (after_seen_moves(view, advised), end))
        lost, unsure = max(best.points - tried.points, 0), noise(best, tried)
        if lost >= LEAST_COST and lost > unsure:
            return Attempt("costly", lost / 100)
        if lost and round(100 * cost) - lost <= unsure:
            return Attempt("unclear", lost / 100)
    *_, before, after = positions_along(as_position(view), moves)
    spent = not moves[-1].card and not draws_freely(before)
    finished = spent or ends_plan(before, after) or after.won
    return Attempt("good" if finished else "unfinished", lost / 100)
