"""The tutor: the chance now, and whether the last turn was a mistake."""

import threading
from collections.abc import Collection, Sequence
from itertools import accumulate
from typing import NamedTuple

from ...coach.calibration import is_rough
from ...coach.chances.evaluator import estimate, estimate_after
from ...coach.chances.proofs import proven_chance
from ...coach.planning.coaching import plan_under_way
from ...engine import Game, Move
from .moments import LEAST_COST, Doubt, Moment, confirmed
from .without_luck import losing_move


class Remark(NamedTuple):
    chance: float | None
    """None under house rules, and where nothing is proven in a game with no luck."""
    mistake: Moment | None = None
    before: float | None = None
    """The chance before the mistake."""


def remark(game: Game, turn: int, cancel: threading.Event | None = None) -> Remark:
    """Judges the player's move in the last turn, which has `turn` moves. That turn is undone."""
    if is_rough(game.rules):
        return Remark(None)
    current, has_luck = plan_under_way(game, cancel=cancel), game.rules.has_luck
    now = estimate(current, cancel).chance if has_luck else proven_chance(current)
    if not turn:
        return Remark(now)
    move = game.moves[-turn]
    for _ in range(turn):
        game.undo()
    current = plan_under_way(game, cancel=cancel)
    if not has_luck:
        loss = losing_move(current, len(game.moves), move, cancel) if now == 0 else None
        return Remark(now, loss, 1.0 if loss else None)
    before, after = estimate(current, cancel), estimate_after(current, move, cancel)
    cost = before.points - after.points
    if cost < LEAST_COST:
        return Remark(now)
    mistake = confirmed(Doubt(len(game.moves), current, move, cost), cancel)
    return Remark(now, mistake, before.chance if mistake else None)


def first_remark(
    game: Game, turns: Sequence[int], also: Collection[int], cancel: threading.Event | None = None
) -> Remark:
    """As `remark`, but an earlier mistake comes first. `turns` has the size of every turn.

    An earlier turn is judged if the number of moves before it is in `also`.
    """
    moves, starts = game.moves, accumulate(turns, initial=0)
    for at, size in zip(starts, turns[:-1], strict=False):
        if at in also:
            _go_to(game, moves[: at + size])
            if (earlier := remark(game, size, cancel)).mistake:
                _go_to(game, moves)
                return earlier._replace(chance=remark(game, 0, cancel).chance)
    _go_to(game, moves)
    return remark(game, turns[-1] if turns else 0, cancel)


def _go_to(game: Game, line: Sequence[Move]) -> None:
    """The game's moves and the line agree, as far as the shorter of them goes."""
    for _ in game.moves[len(line) :]:
        game.undo()
    for move in line[len(game.moves) :]:
        game.play(move)
