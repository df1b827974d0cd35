"""The tutor: the chance now, and whether the last turn was a mistake."""

import threading
from dataclasses import replace

from ...engine import Game
from ..coaching import current_plan, earlier_views
from ..odds import chance
from .estimates import Estimate, drop
from .moments import Moment, find_moments

_WORTH_A_STOP = 0.08


def chance_now(game: Game) -> float:
    plan, _ = current_plan(game.view, earlier_views(game), "quick")
    return chance(game.view, plan)


def last_mistake(game: Game, turn: int, cancel: threading.Event | None) -> Moment | None:
    """Judge the first move of the last `turn` moves, which this takes back."""
    move = game.moves[-turn]
    for _ in range(turn):
        game.undo()
    plan, done = current_plan(game.view, earlier_views(game), "quick")
    before, advised = chance(game.view, plan), plan.moves[done:]
    estimate = Estimate(before, drop(game.view, move, plan, advised), advised)
    for moment in find_moments([game.position], [move], {0: estimate}, cancel)[0]:
        if (cost := round(min(moment.cost, before), 3)) >= _WORTH_A_STOP:
            return replace(moment, at=len(game.moves), cost=cost)
    return None
