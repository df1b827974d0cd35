"""Everything that decides a survey's results. The machine and the worker count are not among it."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ..engine import Rules
from ..engine.house import house_rules

MOVES_PER_CARD = 20
"""The default limit on a game's length: several times what a win takes."""


@dataclass(frozen=True)
class Survey:
    rules: Rules
    deals: tuple[range, ...]
    """In rising order, with no deal twice: see `merged`."""
    player: str
    code: str
    """A digest of the source that plays the games."""
    without: tuple[str, ...] = ()
    nodes: int | None = None
    max_moves: int | None = None
    seed: int | None = None
    ahead: int | None = None

    @property
    def count(self) -> int:
        return sum(span.stop - span.start for span in self.deals)

    def numbers(self, start: int, stop: int) -> list[int]:
        """The survey's deals from position `start` up to position `stop`."""
        numbers: list[int] = []
        for span in self.deals:
            if stop <= 0:
                break
            numbers += span[max(start, 0) : stop]
            size = span.stop - span.start
            start, stop = start - size, stop - size
        return numbers

    def to_json(self) -> dict[str, Any]:
        spans = (f"{s[0]}..{s[-1]}" if s[0] != s[-1] else str(s[0]) for s in self.deals)
        return {
            "game": self.rules.game,
            "rules": house_rules(self.rules),
            "deals": ",".join(spans),
            "player": self.player,
            "without": list(self.without),
            "nodes": self.nodes,
            "max_moves": self.max_moves,
            "seed": self.seed,
            "ahead": self.ahead,
            "code": self.code,
        }


def stamp(settings: dict[str, Any]) -> bytes:
    """What marks a shard as belonging to the survey with these settings."""
    return hashlib.sha256(json.dumps(settings, sort_keys=True).encode()).hexdigest().encode()


def merged(spans: Iterable[range]) -> tuple[range, ...]:
    """The same deals in rising order. One that was listed twice would narrow the interval."""
    result: list[range] = []
    for span in sorted(spans, key=lambda span: span.start):
        if result and span.start <= result[-1].stop:
            result[-1] = range(result[-1].start, max(span.stop, result[-1].stop))
        else:
            result.append(span)
    return tuple(result)
