"""The tutor: the chance now, and whether the last turn was a mistake."""

import threading
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from ...coach.planning.chances import chance_now
from ...coach.planning.coaching import plan_under_way
from ...engine import Game, Move
from .estimates import Estimate, drop
from .moments import Moment, find_moments

_WORTH_A_STOP = 0.08


class Remark(NamedTuple):
    chance: float
    """After a mistake, the chance before it less its cost: rollouts are surer than the network."""
    mistake: Moment | None


def remark(game: Game, turn: int, cancel: threading.Event | None = None) -> Remark:
    """Judges the player's move in the last turn, which has `turn` moves. That turn is undone."""
    now = chance_now(plan_under_way(game))
    if not turn:
        return Remark(now, None)
    move = game.moves[-turn]
    for _ in range(turn):
        game.undo()
    current = plan_under_way(game)
    before, advised = chance_now(current), current.moves
    estimate = Estimate(before, drop(current.view, move, current.plan, advised), advised)
    for moment in find_moments([game.position], [move], {0: estimate}, cancel)[0]:
        # An estimate must leave some chance, since 0 would say that there is no way on.
        if (cost := round(min(moment.cost, before - min(now, 0.001)), 3)) >= _WORTH_A_STOP:
            return Remark(round(before - cost, 3), replace(moment, at=len(game.moves), cost=cost))
    return Remark(now, None)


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
            if mistake := remark(game, size, cancel).mistake:
                _go_to(game, moves)
                return Remark(remark(game, 0).chance, mistake)
    _go_to(game, moves)
    return remark(game, turns[-1] if turns else 0, cancel)


def _go_to(game: Game, line: Sequence[Move]) -> None:
    """The game's moves and the line agree, as far as the shorter of them goes."""
    for _ in game.moves[len(line) :]:
        game.undo()
    for move in line[len(game.moves) :]:
        game.play(move)
