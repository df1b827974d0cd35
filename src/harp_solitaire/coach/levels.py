"""How hard the coach thinks. Effort is counted in moves, so it is the same on every machine."""

from typing import Literal, NamedTuple, TypeAlias

from ..engine.table import Table

Level: TypeAlias = Literal["quick", "strong"]


class Effort(NamedTuple):
    width: int
    """How many lines the search keeps."""
    leaders: int
    """On how many of them the network judges every move."""
    window: int
    """How many plays from the stock it tries in each position, the soonest first."""
    margin: int
    """How far a line may fall behind the best, in hundredths of the log odds."""
    rescue: int
    """The width of a second search, made before giving up."""


LEVELS: dict[Level, Effort] = {
    "quick": Effort(width=32, leaders=8, window=3, margin=60, rescue=256),
    "strong": Effort(width=192, leaders=48, window=5, margin=90, rescue=1024),
}

PLENTY = 4
"""With this many more passes to come, a draw is taken to cost nothing."""


def draws_freely(table: Table) -> bool:
    """Whether a draw shows nothing new and costs nothing, so that waiting has no point."""
    passes = table.rules.passes
    seen = table.pass_number > 1 or not table.stock
    return seen and (passes is None or passes - table.pass_number >= PLENTY)
