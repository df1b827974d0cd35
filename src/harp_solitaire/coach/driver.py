"""The coach, called from Python."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..engine import Position, View
from ..engine.table import Table
from ..kernel.packing import Array, pack
from .checkpoints import network_for
from .episode import play_on
from .features import BLIND, MOST_FEATURES
from .levels import LEVELS, Effort, Level
from .search import LENGTH, LINE, PROGRESS, workspace

_MOST_PLANS = 1024
_HASTY = (Effort(2, 1, 2, 40, 2), Effort(3, 1, 1, 40, 3), Effort(4, 1, 2, 30, 4))


class Played(NamedTuple):
    notes: NDArray[np.int16]
    """For each plan, how many features its goal has, and then those."""
    home: int
    """The cards on the foundations at the end."""
    left: int
    """The cards still face down, in the reserve or in the talon."""
    work: Array


def play(table: Table, network: Array, effort: Effort, plans: int = _MOST_PLANS) -> Played:
    """Let the coach make so many plans, and play each up to its first step."""
    packed = pack(table)
    work = workspace(packed, effort)
    work[BLIND] = table.pass_number == 1
    notes = np.empty((plans, 1 + MOST_FEATURES), np.int16)
    made, home, left = play_on(*packed, packed.deal.copy(), network, work, notes)
    return Played(notes[:made], home, left, work)


def best_line(view: View, level: Level) -> tuple[tuple[int, ...], bool]:
    """The coach's whole plan for a game that is not won, as packed moves, and whether it came
    across any way to make progress."""
    work = play(view, network_for(view.rules), LEVELS[level], plans=1).work
    return tuple(work[LINE : LINE + work[LENGTH]].tolist()), bool(work[PROGRESS])


def ease(start: Position) -> int:
    """How far three hasty coaches get with a deal, without peeking. More is easier."""
    network, pack_size = network_for(start.rules), start.rules.pack_size
    games = [play(start, network, effort) for effort in _HASTY]
    # Of two wins, the one that took fewer plans needed less of the stock.
    return sum(8 * (g.home - g.left) - len(g.notes) * (g.home == pack_size) for g in games)
