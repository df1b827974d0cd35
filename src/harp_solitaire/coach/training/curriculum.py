"""Each network's curriculum: stages of self-play and optimisation."""

from collections.abc import Iterator
from itertools import count, cycle, islice
from typing import NamedTuple

from ...engine import rules_for
from ..levels import Limits
from .td_learning import TDLearner

_FIRST_DEAL = 1_000_000
"""Deals below this are kept for measuring."""
_GAMES_PER_ROUND = 100


class Stage(NamedTuple):
    games: tuple[str, ...]
    rounds: int
    limits: Limits
    steps: int = 40
    """Optimiser steps after each round of games."""
    learning_rate: float = 1e-3
    td_lambda: float = 0.85
    """At 1 a leaf's target is the game's result, and at 0 the next leaf's value."""
    replay_window: int = 1000
    """How many of the latest games a batch is sampled from."""
    shaping: float = 0.3
    """The most that a near miss earns. An untrained network never wins, and needs this."""
    exploring: int = 0
    """Exploring starts: one game in so many is opened by a careless player, as a hint's may be."""


class Trainer:
    """A learner, and the deals that it has not played yet."""

    def __init__(self, pretrained: "Trainer | None" = None) -> None:
        self.learner: TDLearner = TDLearner(
            pretrained.learner.average.copy() if pretrained else None
        )
        self._numbers = count(_FIRST_DEAL * (2 if pretrained else 1))

    def train(self, stage: Stage) -> Iterator[list[bool]]:
        """Run a stage, giving the results of each round's games."""
        games = [rules_for(game) for game in stage.games]
        for _ in range(stage.rounds):
            numbers = islice(self._numbers, _GAMES_PER_ROUND)
            deals = list(zip(cycle(games), numbers))
            wins = self.learner.self_play(deals, stage.limits, stage.shaping, stage.exploring)
            for _ in range(stage.steps):
                self.learner.optimiser_step(
                    stage.learning_rate, stage.td_lambda, stage.replay_window
                )
            yield wins


_HARPS = ("harp", "harp-strict")
_KLONDIKES = ("klondike", "klondike-3")
_LIGHT = Limits(4, 2, 2, 45, 8)
_USUAL = Limits(6, 2, 2, 45, 16)


def _finishing(games: tuple[str, ...], rounds: int, limits: Limits, steps: int) -> Stage:
    """A last stage, in which only wins count, so that the network's value is a chance."""
    return Stage(games, rounds, limits, steps, 4e-4, 0.75, 5000, shaping=0, exploring=4)


BASE = "harp"
"""This network starts from random weights, and the others are fine-tuned from it."""

CURRICULA: dict[str, tuple[Stage, ...]] = {
    BASE: (
        Stage(_HARPS, 15, Limits(3, 1, 2, 45, 3), steps=30, td_lambda=0.95, replay_window=500),
        Stage(_HARPS, 20, _USUAL, steps=60, replay_window=1500),
        Stage(_HARPS, 165, _USUAL, steps=60, td_lambda=0.75, replay_window=5000),
        Stage(
            _HARPS,
            30,
            Limits(10, 3, 3, 50, 32),
            steps=80,
            learning_rate=4e-4,
            td_lambda=0.75,
            replay_window=6000,
        ),
        _finishing(_HARPS, 60, Limits(10, 4, 4, 60, 32, easy=350), steps=60),
    ),
    "klondike": (
        Stage(_KLONDIKES, 25, _LIGHT, replay_window=1500),
        Stage(_KLONDIKES, 40, _LIGHT, steps=20, learning_rate=5e-4, replay_window=4000),
        _finishing((*_KLONDIKES, "klondike-3"), 250, _USUAL, steps=15),
    ),
    "canfield": (
        Stage(("canfield",), 25, _LIGHT, replay_window=1500),
        Stage(("canfield",), 40, _LIGHT, steps=20, learning_rate=5e-4, replay_window=4000),
        _finishing(("canfield",), 250, _USUAL, steps=15),
    ),
    "gargantua": (
        Stage(("gargantua", "steps", "endless-harp", "gargantua"), 15, _LIGHT),
        Stage(("gargantua", "steps"), 15, _LIGHT, learning_rate=5e-4, replay_window=2000),
        _finishing(("gargantua", "steps", "steps", "endless-harp"), 50, _LIGHT, steps=30),
    ),
    "harp-rush": (
        Stage(("harp-rush",), 90, _USUAL, steps=50, td_lambda=0.75, replay_window=4000),
        _finishing(("harp-rush",), 50, Limits(10, 4, 4, 60, 32, easy=350), steps=50),
    ),
    "tripleharp": (
        Stage((*["tripleharp"] * 3, "quadruple-harp"), 10, _LIGHT, steps=30, learning_rate=6e-4),
    ),
}
