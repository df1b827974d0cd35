"""Rollouts: the coach plays on from samples of what the unseen cards could be."""

import random
from collections.abc import Iterator

from ..engine import Position, Rules, View
from ..engine.table import Table
from ..kernel.packing import Packed, pack
from .calibration import chance_of, clip_logit
from .checkpoints import network_for
from .driver import MAX_PLANS, Episode, play, play_on
from .levels import Limits
from .network import LOGIT
from .scratch import STOCK_UNSEEN
from .search import STUCK, VALUE


def samples(view: View, salt: str = "") -> Iterator[Position]:
    """Endless positions that agree with a view. No unseen card seeds them, so they leak nothing."""
    piles = (*view.columns, view.stock, view.waste, view.reserve, *view.foundations)
    rng = random.Random(salt + "/".join(map(" ".join, piles)))
    while True:
        yield view.sample(rng)


def roll_out(position: Position, limits: Limits, plans: int = MAX_PLANS) -> float:
    """1 for a win and 0 for a loss, or the chance where the limits cut the game short."""
    return roll_out_packed(position, pack(position), limits, plans)


def roll_out_packed(table: Table, packed: Packed, limits: Limits, plans: int) -> float:
    """As `roll_out`. `table` gives only the rules and the pass."""
    network = network_for(table.rules)
    game = play_on(packed, table.hides_stock, network, limits, plans, look=True)
    return _result(game, table.rules)


def searched_chance(table: Table, packed: Packed, limits: Limits) -> float:
    """The chance by one search, which draws no card."""
    game = play_on(packed, table.hides_stock, network_for(table.rules), limits, plans=1)
    return _result(game, table.rules)


def _result(game: Episode, rules: Rules) -> float:
    if game.home == rules.pack_size:
        return 1.0
    if game.work[STUCK]:
        return 0.0
    return chance_of(int(game.work[VALUE]) / LOGIT, rules, bool(game.work[STOCK_UNSEEN]))


def value_after_draws(position: Position, limits: Limits, cards: int) -> float:
    """A truncated rollout in the first pass: the logit once `cards` more cards have been drawn."""
    limits = limits._replace(stop_at_stock=max(len(position.stock) - cards, 0))
    # Each plan draws a card, plays one from the waste or turns one.
    plans = 2 * cards + len(position.waste) + sum(position.under_runs) + 1
    work = play(position, network_for(position.rules), limits, plans).work
    return clip_logit(int(work[VALUE]) / LOGIT)
