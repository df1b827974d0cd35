"""From the network's logit to the usual coach's chance of winning, by Platt scaling.

`benchmarks/odds.py fit` writes the slopes and intercepts.
"""

import json
import math
from functools import cache
from pathlib import Path

from ..engine import GAMES, Rules

FILE = Path(__file__).with_name("trained") / "calibration.json"
_MOST = 0.999
"""A chance is 1 only where a win is found, and 0 where the coach finds no way on."""


def is_measured(rules: Rules) -> bool:
    return rules == GAMES[rules.game].rules


def phase(stock_unseen: bool) -> str:
    return "stock unseen" if stock_unseen else "stock seen"


def chance_of(logit: float, rules: Rules, stock_unseen: bool) -> float:
    """Under house rules, this is the network's own figure."""
    if math.isinf(logit):
        return float(logit > 0)
    slope, intercept = _table()[rules.game][phase(stock_unseen)] if is_measured(rules) else (1, 0)
    return min(max(sigmoid(slope * logit + intercept), 1 - _MOST), _MOST)


def sigmoid(logit: float) -> float:
    """The logistic function. It takes exp(x) as (1 + x / 2^12) ^ 2^12, so all machines agree."""
    power = 1.0 + abs(logit) / 4096.0
    for _ in range(12):
        power *= power
    return 1.0 / (1.0 + power) if logit < 0 else power / (1.0 + power)


@cache
def _table() -> dict[str, dict[str, tuple[float, float]]]:
    return dict(json.loads(FILE.read_text("ascii")))
