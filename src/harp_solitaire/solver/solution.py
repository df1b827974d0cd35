"""`solve`: a search within a budget, and what it found."""

import math
import threading
import time
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ..engine import Game, HarpError, Move, Position
from ..engine.arguments import check_cancel
from ..formats import read_position
from ..kernel import warmup
from ..messages import Message

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]

DEFAULT_SECONDS = 10.0
LEAST_MEMORY_MB = 8
DRIVER = f"{__package__}.portfolio"


@dataclass(frozen=True, slots=True)
class Solution:
    """What a search found."""

    verdict: Verdict
    """Only a proof gives "unwinnable". "unknown" means that the budget ran out first."""
    moves: tuple[Move, ...]
    """A win from the position, which the engine has replayed. Empty for the other verdicts."""
    seconds: float
    """The time spent searching, without compiling or the replay."""
    nodes: int
    """How many moves were tried."""


def is_ready() -> bool:
    """Whether `solve` would start searching at once."""
    return warmup.is_ready(DRIVER)


def warm_up(*, in_child: bool = False) -> None:
    """Get the solver ready. With `in_child`, another process does any compiling."""
    warmup.warm_up(DRIVER, in_child=in_child)


def solve(
    game: Game | Position,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    memory_mb: int = 512,
    cancel: threading.Event | None = None,
) -> Solution:
    """Search for a win from a game's current position, with all cards known.

    The search stops at `seconds` or at `nodes`, whichever comes first, and after ten seconds if
    neither is given. A budget in nodes alone gives the same answer on every machine. Setting
    `cancel` from another thread ends the search with "unknown".
    """
    position = game.position if isinstance(game, Game) else game
    if not isinstance(position, Position):
        raise TypeError(f"solve() takes a Game or a Position, not {type(game).__name__}.")
    # A position built by hand may lack cards or piles, and compiled code checks nothing.
    if not read_position(position.to_json()).is_known:
        raise HarpError(Message("errors.solver_needs_every_card"))
    check_cancel(cancel)
    for name, budget in (("seconds", seconds), ("nodes", nodes)):
        if budget is not None and not budget >= 0:
            raise ValueError(f"{name} must be 0 or more, not {budget}.")
    if not memory_mb >= LEAST_MEMORY_MB:
        raise ValueError(f"memory_mb must be {LEAST_MEMORY_MB} or more, not {memory_mb}.")
    if seconds is None:
        seconds = DEFAULT_SECONDS if nodes is None else math.inf

    warm_up()
    from ..kernel.packing import unpack
    from .portfolio import Search

    start = time.perf_counter()
    search = Search(position, int(memory_mb * 2**20), math.inf if nodes is None else nodes)
    for _ in search.slices():
        if time.perf_counter() - start >= seconds or (cancel is not None and cancel.is_set()):
            break
    spent = time.perf_counter() - start

    if search.line is None:
        return Solution("unwinnable" if search.lost else "unknown", (), spent, search.nodes)
    played = list(unpack(position, search.line))
    if not (played[-1][1] if played else position).won:
        raise RuntimeError("The solver's line does not win. Please report this position.")
    return Solution("winnable", tuple(move for move, _ in played), spent, search.nodes)
