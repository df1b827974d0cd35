"""A set of drills, as the page receives it."""

from typing import Any

from ...advice.drills.collection import Drill, drill_set
from ...advice.drills.words import explanation, question
from ...engine import GAMES
from ...engine.rulebook import rulebook
from .progress import Progress


def next_set(progress: Progress, habit: str, game: str) -> dict[str, Any]:
    """It stays the same until the player has finished it."""
    named, drills = GAMES[game], drill_set(habit, game, len(progress.drilled_at(habit)))
    about = {"habit": habit, "game": game, "name": named.name}
    return about | {"rulebook": rulebook(named.rules, "A"), "drills": [*map(_whole, drills)]}


def _whole(drill: Drill) -> dict[str, Any]:
    return {
        "start": drill.table.to_json(),
        "answer": [*map(str, drill.answer)],
        "accepted": [*map(str, drill.accepted())],
        "decoy": drill.decoy and str(drill.decoy),
        "question": question(drill),
        "why": explanation(drill),
    }
