"""Logistic regressions, fitted to the usual coach's results by `benchmarks/calibration.py`.

Each game has two kinds, each by phase. "network" is the Platt scaling of the network's logit, which
ends a rollout. "evaluator" weighs the evidence for a chance that is shown: see `chances.evaluator`.
Only the evaluator tells the last pass from the others.
"""

import json
import math
from functools import cache
from pathlib import Path

from ..engine import GAMES, Rules

FILE = Path(__file__).with_name("trained") / "calibration.json"
STOCK_UNSEEN, STOCK_SEEN, LAST_PASS = "stock unseen", "stock seen", "last pass"
_LEAST_CHANCE, _MOST_LOGIT = 0.002, 6.0
"""Figures are clipped to these, so that no one of them outweighs the rest."""


def is_measured(rules: Rules) -> bool:
    """Whether it has regressions. A game with no luck needs none: see `chances.proofs`."""
    return rules.has_luck and rules == GAMES[rules.game].rules


def is_rough(rules: Rules) -> bool:
    """Whether no chance can be shown under these rules."""
    return rules.has_luck and not is_measured(rules)


def chance_of(value: float, rules: Rules, stock_unseen: bool) -> float:
    """From the network's logit. Under house rules it is not scaled, and must not be shown."""
    slope, intercept = 1.0, 0.0
    if is_measured(rules):
        slope, intercept = table()[rules.game]["network"][
            STOCK_UNSEEN if stock_unseen else STOCK_SEEN
        ]
    return clip_chance(sigmoid(slope * value + intercept))


def weights(rules: Rules, phase: str) -> list[float]:
    """The evaluator's, in a named game."""
    return table()[rules.game]["evaluator"][phase]


def clip_chance(chance: float) -> float:
    return min(max(chance, _LEAST_CHANCE), 1 - _LEAST_CHANCE)


def clip_logit(logit: float) -> float:
    return min(max(logit, -_MOST_LOGIT), _MOST_LOGIT)


def sigmoid(logit: float) -> float:
    """The logistic function. It takes exp(x) as (1 + x / 2^12) ^ 2^12, so all machines agree."""
    power = 1.0 + abs(logit) / 4096.0
    for _ in range(12):
        power *= power
    return 1.0 / (1.0 + power) if logit < 0 else power / (1.0 + power)


def logit(chance: float) -> float:
    """The inverse of `sigmoid`, by square roots, on which all machines agree too."""
    root = max(chance, 1 - chance) / min(chance, 1 - chance)
    for _ in range(12):
        root = math.sqrt(root)
    return math.copysign(4096.0 * (root - 1.0), chance - 0.5)


@cache
def table() -> dict[str, dict[str, dict[str, list[float]]]]:
    return dict(json.loads(FILE.read_text("ascii")))
