"""The coach, called from Python."""

from typing import NamedTuple

from ..engine import Game, Position, View
from ..engine.table import Table
from ..kernel.buffers import Array, Rows, empty_rows, words
from ..kernel.packing import pack
from .checkpoints import network_for
from .episode import run_episode
from .features import MAX_FEATURES, STOCK_UNSEEN
from .levels import LEVELS, Level, Limits
from .search import LENGTH, LINE, PROGRESS, workspace

_MAX_PLANS = 1024
_SHALLOW = (Limits(2, 1, 2, 40, 2), Limits(3, 1, 1, 40, 3), Limits(4, 1, 2, 30, 4))


class Episode(NamedTuple):
    leaves: Rows
    """For each plan, how many features its leaf has, and then those."""
    home: int
    """The cards on the foundations at the end."""
    left: int
    """The cards still face down, in the reserve or in the talon."""
    work: Array


def play(table: Table, network: Array, limits: Limits, plans: int = _MAX_PLANS) -> Episode:
    """Let the coach make so many plans, and play each to its first irreversible move."""
    packed = pack(table)
    work = workspace(packed, limits)
    work[STOCK_UNSEEN] = table.pass_number == 1
    leaves = empty_rows(plans, 1 + MAX_FEATURES)
    made, home, left = run_episode(*packed, words(packed.deal), network, work, leaves)
    return Episode(leaves[:made], home, left, work)


def best_line(view: View, level: Level) -> tuple[tuple[int, ...], bool]:
    """The coach's whole plan for a game that is not won, as packed moves, and whether it came
    across any way to make progress."""
    work = play(view, network_for(view.rules), LEVELS[level], plans=1).work
    return tuple(work[LINE : LINE + work[LENGTH]].tolist()), bool(work[PROGRESS])


def easiness(start: Position) -> int:
    """How far three shallow searches get with a deal, without peeking. More is easier."""
    network, pack_size = network_for(start.rules), start.rules.pack_size
    games = [play(start, network, limits) for limits in _SHALLOW]
    # Of two wins, the one that took fewer plans needed less of the stock.
    return sum(8 * (g.home - g.left) - len(g.leaves) * (g.home == pack_size) for g in games)


def call_every_entry() -> None:
    """See `kernel.warmup`."""
    best_line(Game.deal("harp", 1).view, "quick")
