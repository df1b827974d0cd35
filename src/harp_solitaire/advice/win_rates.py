"""How hard each game measures. `benchmarks/coach.py rates --write` makes the data file."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True, slots=True)
class Measured:
    """Shares, from 0 to 1, of the deals numbered from 1 to `deals`."""

    deals: int
    coach_rate: float
    """Won by the coach."""
    winnable_low: float
    """Won by the coach or the solver."""
    winnable_high: float
    """Not proven lost."""


def measured(game_id: str) -> Measured | None:
    """The figures for a named game under its own rules, or None if there are none."""
    return _table().get(game_id)


@cache
def _table() -> dict[str, Measured]:
    rows = json.loads(files(__package__).joinpath("win_rates.json").read_text("ascii"))
    return {game: Measured(**row) for game, row in rows.items()}
