"""How hard each game measures.

`benchmarks/coach.py rates --write` and `ladder --write` store win rates in `win_rates.json`.
`benchmarks/survey_findings.py` stores the shares of winnable deals there.
"""

import json
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files


@dataclass(frozen=True, slots=True)
class Measured:
    """Shares, from 0 to 1, of deals numbered from 1."""

    deals: int
    coach_rate: float
    """The share of the first `deals` deals that the coach won."""
    winnable_low: float
    """The share that the solver won, in the survey for docs/findings.md."""
    winnable_high: float
    """The share that it did not prove lost."""
    ladder: dict[str, float] = field(default_factory=dict)
    """For each rung, by its moves ahead: the share of the first `ladder_deals` that it won."""
    ladder_deals: int = 0


def measured(game_id: str) -> Measured | None:
    """The figures for a named game under its own rules, or None if there are none."""
    return _table().get(game_id)


@cache
def _table() -> dict[str, Measured]:
    rows = json.loads(files(__package__).joinpath("win_rates.json").read_text("ascii"))
    return {game: Measured(**row) for game, row in rows.items()}
