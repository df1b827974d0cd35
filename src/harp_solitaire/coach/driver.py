"""The coach, called from Python."""

import math
from typing import NamedTuple

from ..engine import Game, Position
from ..engine.table import Table
from ..kernel.buffers import Array, words
from ..kernel.packing import Packed, pack
from .checkpoints import network_for
from .episode import run_episode
from .levels import LEVELS, Limits
from .network import LOGIT
from .scratch import STOCK_UNSEEN
from .search import LENGTH, LINE, LOOKS_FIRST, PROGRESS, STUCK, VALUE, WON, workspace

MAX_PLANS = 1024
_SHALLOW = (Limits(2, 1, 2, 40, 2), Limits(3, 1, 1, 40, 3), Limits(4, 1, 2, 30, 4))


class Episode(NamedTuple):
    plans: int
    """How many were made."""
    home: int
    """The cards on the foundations at the end."""
    left: int
    """The cards still face down, in the reserve or in the talon."""
    work: Array
    known: Array
    """The packed deal, as the last search knew it."""


class Line(NamedTuple):
    moves: tuple[int, ...]
    """All that the coach has in mind, as packed moves."""
    value: float
    """The network's logit for where they lead, which is infinite for a win."""
    progress: bool
    """Whether the search came across any way to make progress."""
    stuck: bool
    """Drawing has nothing more to offer, and the line frees no card."""


def play(table: Table, network: Array, limits: Limits, plans: int = MAX_PLANS) -> Episode:
    """Let the coach make up to `plans` plans, and play each to its first irreversible move."""
    return play_on(pack(table), table.hides_stock, network, limits, plans)


def play_on(
    packed: Packed,
    stock_unseen: bool,
    network: Array,
    limits: Limits,
    plans: int = MAX_PLANS,
    *,
    look: bool = False,
) -> Episode:
    """As `play`, from a packed game, whose state it changes. With `look`, see `looks_first`."""
    work = workspace(packed, limits)
    work[STOCK_UNSEEN], work[LOOKS_FIRST] = stock_unseen, look
    known = words(packed.deal)
    made, home, left = run_episode(*packed, known, network, work, plans)
    return Episode(made, home, left, work, known)


def best_line(table: Table, limits: Limits) -> Line:
    """The coach's whole plan for a game that is not won."""
    work = play(table, network_for(table.rules), limits, plans=1).work
    moves = tuple(work[LINE : LINE + work[LENGTH]].tolist())
    value = math.inf if work[VALUE] == WON else int(work[VALUE]) / LOGIT
    return Line(moves, value, bool(work[PROGRESS]), bool(work[STUCK]))


def easiness(start: Position) -> int:
    """How far three shallow searches get with a deal, without peeking. More is easier."""
    network, pack_size = network_for(start.rules), start.rules.pack_size
    games = [play(start, network, limits) for limits in _SHALLOW]
    # Of two wins, the one that took fewer plans needed less of the stock.
    return sum(8 * (g.home - g.left) - g.plans * (g.home == pack_size) for g in games)


def call_every_entry() -> None:
    """See `kernel.warmup`."""
    best_line(Game.deal("harp", 1).view, LEVELS["quick"])
