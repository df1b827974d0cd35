"""The lessons that make each network, and the giving of them."""

from collections.abc import Iterator
from itertools import count, cycle, islice
from typing import NamedTuple

from ...engine import rules_for
from ..levels import Effort
from .td_learning import Learner

_FIRST_DEAL = 1_000_000
"""Deals below this are kept for measuring."""
_GAMES_PER_ROUND = 100


class Lesson(NamedTuple):
    games: tuple[str, ...]
    rounds: int
    effort: Effort
    steps: int = 40
    """Of study, after each round of games."""
    rate: float = 1e-3
    trust: float = 0.85
    """TD's λ: how far a goal is judged by the end of its game, and not by the next goal."""
    recent: int = 1000
    """How many of the last games are studied."""


class Pupil:
    """A learner, and the deals that it has not played yet."""

    def __init__(self, teacher: "Pupil | None" = None) -> None:
        self.learner: Learner = Learner(teacher.learner.average.copy() if teacher else None)
        self._numbers = count(_FIRST_DEAL * (2 if teacher else 1))

    def take(self, lesson: Lesson) -> Iterator[list[bool]]:
        """Go through a lesson, giving the results of each round's games."""
        games = [rules_for(game) for game in lesson.games]
        for _ in range(lesson.rounds):
            numbers = islice(self._numbers, _GAMES_PER_ROUND)
            wins = self.learner.practise(list(zip(cycle(games), numbers)), lesson.effort)
            for _ in range(lesson.steps):
                self.learner.study(lesson.rate, lesson.trust, lesson.recent)
            yield wins


_HARPS = ("harp", "harp-strict")
_KLONDIKES = ("klondike", "klondike-3")
_LIGHT = Effort(4, 2, 2, 45, 8)
_USUAL = Effort(6, 2, 2, 45, 16)

FIRST = "harp"
"""This network starts from nothing, and the others from it."""

COURSES: dict[str, tuple[Lesson, ...]] = {
    FIRST: (
        Lesson(_HARPS, 15, Effort(3, 1, 2, 45, 3), steps=30, trust=0.95, recent=500),
        Lesson(_HARPS, 20, _USUAL, steps=60, recent=1500),
        Lesson(_HARPS, 165, _USUAL, steps=60, trust=0.75, recent=5000),
        Lesson(_HARPS, 30, Effort(10, 3, 3, 50, 32), steps=80, rate=4e-4, trust=0.75, recent=6000),
    ),
    "klondike": (
        Lesson(_KLONDIKES, 25, _LIGHT, recent=1500),
        Lesson(_KLONDIKES, 40, _LIGHT, steps=20, rate=5e-4, recent=4000),
    ),
    "canfield": (
        Lesson(("canfield",), 25, _LIGHT, recent=1500),
        Lesson(("canfield",), 40, _LIGHT, steps=20, rate=5e-4, recent=4000),
    ),
    "gargantua": (
        Lesson(("gargantua", "steps", "endless-harp", "gargantua"), 15, _LIGHT),
        Lesson(("gargantua", "steps"), 15, _LIGHT, rate=5e-4, recent=2000),
    ),
    "harp-rush": (Lesson(("harp-rush",), 15, _USUAL),),
    "tripleharp": (
        Lesson((*["tripleharp"] * 3, "quadruple-harp"), 10, _LIGHT, steps=30, rate=6e-4),
    ),
}
