"""Win rates and paired differences, with 95% intervals. Unknown deals widen the range."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import sqrt
from typing import Any

from ..coach.chances.statistics import Z_95, wilson
from .playing import Row

Interval = tuple[float, float]


@dataclass
class Tally:
    """What the report and the plots need, in a size that does not grow with the deals."""

    outcomes: Counter[str] = field(default_factory=Counter)
    cut_short: int = 0
    cards_home: Counter[int] = field(default_factory=Counter)
    effort: Counter[int] = field(default_factory=Counter)
    """Deals that the solver decided, by the power of two that their nodes stay under."""
    history: list[tuple[int, Interval]] = field(default_factory=list)
    """The interval after more and more deals."""

    @classmethod
    def of(cls, rows: Iterable[Row]) -> "Tally":
        tally, next_point = cls(), 1
        for deals, row in enumerate(rows, 1):
            tally.outcomes[row.outcome] += 1
            tally.cut_short += row.cut_short
            if row.nodes is None:
                tally.cards_home[row.cards_home or 0] += 1
            elif row.outcome != "unknown":
                tally.effort[row.nodes.bit_length()] += 1
            if deals == next_point:
                tally.history.append((deals, tally.interval))
                next_point += 1 + deals // 20
        tally.history.append((tally.deals, tally.interval))
        return tally

    @property
    def deals(self) -> int:
        return self.outcomes.total()

    @property
    def bounds(self) -> Interval:
        """The share of deals won: first if every unknown deal is lost, then if every one is won."""
        won = self.outcomes["won"]
        return won / self.deals, (won + self.outcomes["unknown"]) / self.deals

    @property
    def interval(self) -> Interval:
        low, high = self.bounds
        return wilson(low, self.deals)[0], wilson(high, self.deals)[1]

    def to_json(self) -> dict[str, Any]:
        return {
            "deals": self.deals,
            **{outcome: self.outcomes[outcome] for outcome in ("won", "lost", "unknown")},
            "cut_short": self.cut_short,
            "bounds": list(self.bounds),
            "interval": list(self.interval),
        }


def compare(ours: Iterable[Row], theirs: Iterable[Row]) -> dict[str, Any]:
    """Our win rate less theirs, over the same deals in the same order."""
    pairs: Counter[tuple[str, str]] = Counter()
    pairs.update((a.outcome, b.outcome) for a, b in zip(ours, theirs, strict=True))
    deals = pairs.total()

    def count(mine: Iterable[str], other: Iterable[str]) -> int:
        return sum(pairs[a, b] for a in mine for b in other)

    unwon, unlost = ("lost", "unknown"), ("won", "unknown")
    worst = count(["won"], ["lost"]), count(unwon, unlost)
    best = count(unlost, unwon), count(["lost"], ["won"])
    return {
        "only_here": worst[0],
        "only_there": best[1],
        "bounds": [(gained - lost) / deals for gained, lost in (worst, best)],
        "interval": [paired(*worst, deals)[0], paired(*best, deals)[1]],
    }


def paired(gained: int, lost: int, deals: int) -> Interval:
    """Bonett and Price's interval for a paired difference: Wald's, with one more pair each way."""
    size = deals + 2
    up, down = (gained + 1) / size, (lost + 1) / size
    reach = Z_95 * sqrt((up + down - (up - down) ** 2) / size)
    return max(up - down - reach, -1.0), min(up - down + reach, 1.0)
