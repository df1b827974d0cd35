"""Judging a game with no luck. A move is a mistake only if the solver proves that it loses."""

import threading
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from ...coach.chances.proofs import proven_chance, proven_chance_after, proven_chance_of
from ...coach.planning.cancelling import stop_if
from ...coach.planning.coaching import CurrentPlan, plan_under_way
from ...engine import Game, Move, Position
from ...engine.position import as_position
from ...messages import Message
from .explanations import explain_loss
from .foresight import depth_of, telling_moves
from .moments import Moment


class Proofs(NamedTuple):
    """A position before one that can be won can be won too, and one after a lost one is lost."""

    winnable: int
    """How many positions, from the start, are proven winnable."""
    lost_from: int
    """The first that is proven lost. Past the last if none is."""

    def chance(self, at: int) -> float | None:
        return 1.0 if at < self.winnable else 0.0 if at >= self.lost_from else None


def proofs_along(positions: Sequence[Position], cancel: threading.Event | None) -> Proofs:
    """By bisection. Where the solver cannot tell, it may miss a proof, but never makes one up."""

    def chance(position: Position) -> float | None:
        stop_if(cancel)
        return proven_chance_of(position)

    if chance(positions[-1]) == 1:
        return Proofs(len(positions), len(positions))
    winnable = bisect_left(positions, True, key=lambda position: chance(position) != 1)
    lost_from = bisect_left(positions, True, winnable, key=lambda position: chance(position) == 0)
    return Proofs(winnable, lost_from)


def losing_move(
    current: CurrentPlan, at: int, played: Move, cancel: threading.Event | None
) -> Moment | None:
    """The move as a key moment, if it is proven to throw away a win."""
    if proven_chance(current) != 1 or proven_chance_after(current, played, cancel) != 0:
        return None
    table, line = as_position(current.view), current.moves
    theme, why = explain_loss(table, played, current.line)
    better = telling_moves(table, played, line)
    depth = depth_of(current.view, played, better)
    return Moment(at, (played,), better, 1.0, why, theme, (), line, depth)


def key_moment(
    positions: Sequence[Position],
    moves: Sequence[Move],
    proofs: Proofs,
    cancel: threading.Event | None,
) -> Moment | None:
    at = proofs.winnable - 1
    if not 0 <= at < len(moves) or proofs.lost_from != proofs.winnable:
        return None
    return losing_move(plan_under_way(Game(positions[at])), at, moves[at], cancel)


def proven_story(game: Game, proofs: Proofs) -> Message:
    winnable, lost_from = proofs
    is_lost = lost_from <= len(game.moves)
    if game.won:
        return Message("story.win")
    if winnable > len(game.moves):
        return Message("story.still_winnable")
    if winnable == lost_from:
        if not winnable:
            return Message("story.never_winnable")
        return Message("story.losing_move", move=winnable)
    if not winnable:
        return Message("story.no_win_found")
    if is_lost:
        return Message("story.lost_between", move=winnable, last=lost_from)
    return Message("story.unproven", move=winnable)
