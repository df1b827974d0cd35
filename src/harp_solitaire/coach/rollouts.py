"""Rollouts: the coach plays on from samples of what the unseen cards could be."""

import random
from collections.abc import Iterator

from ..engine import Position, View
from ..kernel.packing import pack
from .calibration import chance_of
from .checkpoints import network_for
from .driver import MAX_PLANS, play, play_on
from .features import STOCK_UNSEEN
from .levels import Limits
from .network import LOGIT
from .search import STUCK, VALUE

_MAX_LOGIT = 6.0
"""Logits are clipped to this, so that no one sample outweighs the rest."""


def samples(view: View) -> Iterator[Position]:
    """Endless positions that agree with a view. Only the view seeds them, so they leak nothing."""
    piles = (*view.columns, view.stock, view.waste, view.reserve, *view.foundations)
    rng = random.Random("/".join(map(" ".join, piles)))
    while True:
        yield view.sample(rng)


def roll_out(position: Position, limits: Limits, plans: int = MAX_PLANS) -> float:
    """1 for a win and 0 for a loss, or the chance where the limits cut the game short."""
    rules, stock_unseen = position.rules, position.pass_number == 1
    game = play_on(pack(position), stock_unseen, network_for(rules), limits, plans, look=True)
    if game.home == rules.pack_size:
        return 1.0
    if game.work[STUCK]:
        return 0.0
    return chance_of(int(game.work[VALUE]) / LOGIT, rules, bool(game.work[STOCK_UNSEEN]))


def value_after_draws(position: Position, limits: Limits, cards: int) -> float:
    """A truncated rollout in the first pass: the logit once `cards` more cards have been drawn."""
    limits = limits._replace(stop_at_stock=max(len(position.stock) - cards, 0))
    # Each plan draws a card, plays one from the waste or turns one.
    plans = 2 * cards + len(position.waste) + sum(position.face_down) + 1
    work = play(position, network_for(position.rules), limits, plans).work
    return min(max(int(work[VALUE]) / LOGIT, -_MAX_LOGIT), _MAX_LOGIT)
