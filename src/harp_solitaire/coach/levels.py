"""How hard the coach thinks. No limit is a time, so it plays the same on every machine."""

from typing import Literal, NamedTuple, TypeAlias

from ..engine.table import Table

Level: TypeAlias = Literal["quick", "strong"]


class Limits(NamedTuple):
    width: int
    """The beam's width."""
    leaders: int
    """On how many of its best lines the network evaluates every move."""
    window: int
    """How many plays from the stock it tries in each position, the soonest first."""
    margin: int
    """The futility margin: how far a line may trail the best, in hundredths of a logit."""
    retry_width: int
    """The width of a second search, made before giving up."""


LEVELS: dict[Level, Limits] = {
    "quick": Limits(width=32, leaders=8, window=3, margin=60, retry_width=256),
    "strong": Limits(width=192, leaders=48, window=5, margin=90, retry_width=1024),
}

AMPLE_PASSES = 4
"""With this many more passes to come, a draw is taken to cost nothing."""


def draws_freely(table: Table) -> bool:
    """Whether a draw shows nothing new and costs nothing, so that waiting has no point."""
    passes = table.rules.passes
    seen = table.pass_number > 1 or not table.stock
    return seen and (passes is None or passes - table.pass_number >= AMPLE_PASSES)
