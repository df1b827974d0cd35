"""How hard each game measures.

`benchmarks/coach.py rates --write` stores the coach's rates in the data file, and
`benchmarks/survey_findings.py` the winnable shares, as it prints them for docs/findings.md.
"""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True, slots=True)
class Measured:
    """Shares, from 0 to 1, of deals numbered from 1."""

    deals: int
    coach_rate: float
    """Won by the coach, of the first `deals`."""
    winnable_low: float
    """Won by the solver, in the survey behind the findings."""
    winnable_high: float
    """Not proven lost."""


def measured(game_id: str) -> Measured | None:
    """The figures for a named game under its own rules, or None if there are none."""
    return _table().get(game_id)


@cache
def _table() -> dict[str, Measured]:
    rows = json.loads(files(__package__).joinpath("win_rates.json").read_text("ascii"))
    return {game: Measured(**row) for game, row in rows.items()}
