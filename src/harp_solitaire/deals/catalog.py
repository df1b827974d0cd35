"""The named games, as the picker shows them."""

from dataclasses import asdict
from functools import cache
from typing import Any

from ..coach.levels import RUNGS
from ..engine import GAMES, Rules
from ..engine.describe import differences
from .summaries import SUMMARIES
from .win_rates import measured

_NOTICEABLE = 0.05
"""A smaller difference in a win rate would not be felt, and may be chance."""


@cache
def catalog() -> list[dict[str, Any]]:
    return [
        {
            "game": game.id,
            "name": game.name,
            "rules": {key: value for key, value in asdict(game.rules).items() if key != "game"},
            "group": _group(game.rules),
            "summary": SUMMARIES[game.id],
            "differences": differences(game.rules),
            "measured": asdict(figures) if (figures := measured(game.id)) else None,
            "easier": _neighbour(game.id, +1),
            "harder": _neighbour(game.id, -1),
        }
        for game in GAMES.values()
    ]


def _group(rules: Rules) -> str:
    if rules.is_open:
        return "open"
    if rules.runs != "any":
        return "harps"
    return "classics" if rules.decks == 1 else "one_pass" if rules.passes == 1 else "large"


def coach_rate(game: str) -> float | None:
    """None in an open game, where the coach gains far more by seeing the cards than a person."""
    figures = measured(game)
    return figures.coach_rate if figures and not GAMES[game].rules.is_open else None


def _rates(game: str) -> tuple[float, ...]:
    """The win rates of the coach and the lowest rung, which can rank two games differently."""
    figures = measured(game)
    if not figures or not figures.ladder or coach_rate(game) is None:
        return ()
    return figures.coach_rate, figures.ladder[str(RUNGS[0])]


def _neighbour(game: str, direction: int) -> str | None:
    """The nearest game that a strong and a weak player both win noticeably more often, or less."""
    own, found = _rates(game), []
    for other in GAMES:
        pairs = zip(own, _rates(other), strict=False)
        gaps = [(theirs - ours) * direction for ours, theirs in pairs]
        if gaps and min(gaps) >= _NOTICEABLE:
            found.append((sum(gaps), other))
    return min(found)[1] if found else None
