"""The evaluation's weights for each game. They are data, which `tuning` writes."""

import json
from functools import cache
from pathlib import Path

from ..engine import GAMES, Rules
from ..kernel.buffers import Array, words
from .terms import TERMS

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
TANGLED = "tangled"
"""Weights for tables that careless play has left in long runs, in games where few runs move."""
PERTURBATIONS = words([term.perturbation for term in TERMS])


@cache
def tuned() -> dict[str, Array]:
    games = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return {game: words([weights[term.name] for term in TERMS]) for game, weights in games.items()}


def weights_for(rules: Rules) -> Array:
    """The game's own weights or, under house rules, those of the game that plays most like it."""

    def similarity(game: str) -> tuple[int, ...]:
        other = GAMES[game].rules
        return (
            other.reserve == rules.reserve,
            other.runs == rules.runs,
            (other.passes is None) == (rules.passes is None),
            (other.draw[0] == 1) == (rules.draw[0] == 1),
            -abs(other.decks - rules.decks),
            game == rules.game,
        )

    return tuned()[max((game for game in tuned() if game in GAMES), key=similarity)]
