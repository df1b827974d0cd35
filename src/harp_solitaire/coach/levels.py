"""How hard the coach thinks. No limit is a time, so it plays the same on every machine."""

from typing import Literal, NamedTuple, TypeAlias

from ..engine import GAMES
from ..engine.errors import wrong_type
from ..engine.position_queries import unseen_showing
from ..engine.table import Table

Level: TypeAlias = Literal["quick", "strong"] | int
"""A number is a rung of the ladder: the coach, seeing at most so many moves ahead."""

RUNGS = (2, 3, 4, 6, 10)
"""Those that have names and measured win rates."""
MOST_AHEAD = 63


class Limits(NamedTuple):
    width: int
    """The beam's width."""
    leaders: int
    """The network evaluates every move on this many of the beam's best lines."""
    window: int
    """How many plays from the stock it tries in each position, the soonest first. -1 bars all."""
    margin: int
    """The futility margin: how far a line may trail the best, in hundredths of a logit."""
    retry_width: int
    """The width of a second search, made before giving up."""
    easy: int = 0
    """If a narrow search finds this value, in hundredths of a logit, no full one is made."""
    adjudicate: int = 0
    """A rollout ends at a value this far from even. Here and in `easy`, 0 means never."""
    stop_at_stock: int = -1
    """A rollout ends once the stock is down to this many cards."""
    ahead: int = MOST_AHEAD
    """The most moves in a line. Draws and safe moves home do not count."""

    def without_talon(self) -> "Limits":
        return self._replace(window=-1)


LEVELS: dict[Level, Limits] = {
    "quick": Limits(width=24, leaders=14, window=6, margin=45, retry_width=96, easy=300),
    "strong": Limits(width=64, leaders=40, window=8, margin=60, retry_width=384, easy=350),
}
ROLLOUT = Limits(width=3, leaders=2, window=4, margin=25, retry_width=8, adjudicate=300)
"""The narrow search that plays most rollouts."""
WIDE = Limits(width=256, leaders=160, window=12, margin=100, retry_width=256)
"""The wide search, made where the first finds little: see `searches_widely`."""
WIDELY_SEARCHED = [GAMES["harp"].rules, GAMES["harp-strict"].rules]
"""The gain and the time have been measured under these rules alone. Training empties the list."""


def level_of(level: str, ahead: int | None) -> Level:
    """The level that a caller's arguments ask for."""
    if level not in ("quick", "strong"):
        raise ValueError(f"The coach's level is quick or strong, not {level!r}.")
    if ahead is None:
        return "quick" if level == "quick" else "strong"
    if isinstance(ahead, bool) or not hasattr(ahead, "__index__"):
        raise wrong_type("ahead", "a whole number", ahead)
    if not 1 <= ahead <= MOST_AHEAD:
        raise ValueError(f"ahead must be from 1 to {MOST_AHEAD}, not {ahead}.")
    if level == "strong":
        raise ValueError("Give either ahead or the strong level, not both.")
    return int(ahead)


def limits_of(level: Level) -> Limits:
    """A rung that sees few moves ahead also tries few of the stock's cards."""
    if not isinstance(level, int):
        return LEVELS[level]
    usual = LEVELS["quick"]
    return usual._replace(ahead=level, window=min(max(level - 2, 1), usual.window))


AMPLE_PASSES = 4
"""With this many more passes to come, a draw is taken to cost nothing."""


def draws_freely(table: Table) -> bool:
    """Whether a draw shows nothing new and costs nothing, so that waiting has no point."""
    passes = table.rules.passes
    seen = not table.hides_stock or not table.stock
    return seen and (passes is None or passes - table.pass_number >= AMPLE_PASSES)


def searches_widely(table: Table, level: Level) -> bool:
    """Whether the coach may use the wide search, priors in its races and wider solver beams.

    With the stock known, a line that it missed and the player then found would make its chance leap
    with no new card.
    """
    known = not table.hides_stock or not table.stock
    unseen = any(table.face_down) or unseen_showing(table) > 0
    return level in LEVELS and known and unseen and table.rules in WIDELY_SEARCHED


def looks_first(table: Table) -> bool:
    """Whether the coach draws through the unseen stock before it plays.

    That is free if the next pass shows the same cards. It pays where a draw turns several, since
    each card played changes which ones later draws show.
    """
    rules, draw = table.rules, table.rules.draw[0]
    free = rules.passes is None and len(rules.draw) == 1 and not len(table.waste) % draw
    return free and draw > 1 and table.hides_stock and bool(table.stock)
