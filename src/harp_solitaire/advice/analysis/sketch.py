"""The rough shape of a game's graph, to draw while the chances are worked out."""

import threading

from ...coach.calibration import clip_chance, is_measured, logit, sigmoid, weights
from ...coach.chances.evaluator import log_of_unseen, phase_of
from ...coach.levels import Limits
from ...coach.planning.cancelling import unless_cancelled
from ...engine import Game, View
from ...engine.game import positions_of
from ...engine.position_queries import shows_a_card
from .chances import sure_from

_LIMITS = Limits(width=5, leaders=3, window=4, margin=30, retry_width=48)


def sketch_of(game: Game, cancel: threading.Event | None = None) -> list[float] | None:
    """One narrow search of each position. These are not chances, and must not be shown as such.

    There is none under house rules, or in a game with no luck.
    """
    if not is_measured(game.rules):
        return None
    positions = positions_of(game)
    views = (position.view for position in positions[: sure_from(positions)])
    heights = [_height(view) for view in unless_cancelled(views, cancel)]
    heights += [1.0] * (len(positions) - len(heights))
    for at in reversed(range(len(game.moves))):
        if not shows_a_card(positions[at], positions[at + 1]):
            heights[at] = max(heights[at], heights[at + 1])
    return heights


def _height(view: View) -> float:
    """The search stands in for the evaluator's samples too."""
    from ...coach.rollouts import searched_chance
    from ...kernel.packing import pack

    chance = clip_chance(searched_chance(view, pack(view), _LIMITS))
    of_sampled, of_searched, of_unseen, bias = weights(view.rules, phase_of(view))
    searched = (of_sampled + of_searched) * logit(chance)
    return round(sigmoid(searched + of_unseen * log_of_unseen(view) + bias), 2)
