"""Each network's curriculum: stages of self-play and optimisation."""

from typing import NamedTuple

from ..checkpoints import BASE
from ..levels import Limits


class Stage(NamedTuple):
    games: tuple[str, ...]
    rounds: int
    """A round is `trainer.GAMES_PER_ROUND` games."""
    limits: Limits
    learning_rates: tuple[float, float]
    """In the first round and after the last. It changes evenly between them."""
    steps: int = 35
    """Optimiser steps in each round."""
    td_lambda: float = 0.75
    """At 1 a leaf's target is the game's result, and at 0 the next leaf's value."""
    replay_window: int = 40_000
    """How many of the latest games a batch is sampled from."""
    shaping: float = 0
    """The most that a near miss earns. An untrained network never wins, and needs this."""
    learners: float = 0.3
    """The share of games that the coach takes over from a learner, as it must for a hint."""
    luck_samples: int = 6
    """How many shuffles of the unseen cards a plan's luck is measured against."""


HARPS = ("harp", "harp-strict")
_KLONDIKES = ("klondike", "klondike-3", "klondike-3")
_GARGANTUAS = ("gargantua", "steps", "steps", "endless-harp")
_TRIPLEHARPS = ("tripleharp", "tripleharp", "tripleharp", "quadruple-harp")
_ONE_PASS = ("big-harp", "pantagruel")
_RUSH = ("harp-rush",)
_TINY = Limits(2, 1, 2, 40, 2)
_LIGHT = Limits(3, 1, 3, 45, 6, adjudicate=350)
_MEDIUM = Limits(4, 2, 3, 45, 8, adjudicate=350)
_WIDE = Limits(8, 4, 4, 55, 16, adjudicate=350)


def _fine_tuning(games: tuple[str, ...], rounds: int, limits: Limits) -> tuple[Stage, ...]:
    """The base network knows nothing of these games, so at first it may not adjudicate them."""
    return (
        Stage(games, rounds // 8, _TINY, (7e-4, 7e-4), 35, 0.85, 2000, shaping=0.3, learners=0),
        Stage(games, rounds // 4, _LIGHT, (7e-4, 6e-4), replay_window=5000),
        Stage(
            games, rounds - rounds // 8 - rounds // 4, limits, (6e-4, 3e-5), replay_window=20_000
        ),
    )


def _second_cycle(games: tuple[str, ...], rounds: int) -> Stage:
    """A warm restart of the learning rate, for the games that are slowest to learn."""
    return Stage(games, rounds, _WIDE, (4e-4, 3e-5), learners=0.15)


CURRICULA: dict[str, tuple[Stage, ...]] = {
    BASE: (
        Stage(HARPS, 10, _TINY, (1e-3, 1e-3), 20, 0.95, 600, 0.3, learners=0, luck_samples=0),
        Stage(HARPS, 40, _TINY, (1e-3, 7e-4), 35, 0.85, 3000, 0.3, learners=0, luck_samples=0),
        Stage(HARPS, 100, _LIGHT, (7e-4, 7e-4), 35, 0.7, 12_000, luck_samples=0),
        Stage(HARPS, 600, _MEDIUM, (7e-4, 4e-4)),
        Stage(HARPS, 400, _WIDE, (4e-4, 3e-5)),
    ),
    "klondike": (*_fine_tuning(_KLONDIKES, 240, _WIDE), _second_cycle(_KLONDIKES, 240)),
    "canfield": _fine_tuning(("canfield",), 200, _WIDE),
    "gargantua": _fine_tuning(_GARGANTUAS, 96, _MEDIUM),
    "harp-rush": (*_fine_tuning(_RUSH, 160, _MEDIUM), _second_cycle(_RUSH, 100)),
    "tripleharp": (Stage(_TRIPLEHARPS, 32, _LIGHT._replace(adjudicate=0), (5e-4, 5e-5)),),
    "big-harp": (*_fine_tuning(_ONE_PASS, 160, _MEDIUM), _second_cycle(_ONE_PASS, 120)),
}
