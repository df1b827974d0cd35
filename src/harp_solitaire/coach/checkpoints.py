"""The trained networks, and which one serves which rules."""

from functools import cache
from pathlib import Path

from ..engine import Rules
from ..kernel.buffers import Array, read_weights

FOLDER = Path(__file__).with_name("trained")
BASE = "harp"
"""This network starts from random weights, and the others are fine-tuned from it."""
PARENTS = {"big-harp": "gargantua"}
"""These are fine-tuned in turn, each from the stored weights of another."""


def network_name(rules: Rules) -> str:
    """The named game whose network is nearest to these rules."""
    if rules.reserve:
        return "canfield"
    if rules.runs == "any" and rules.spaces == "any" and rules.passes == 1:
        return "big-harp"
    if rules.runs == "any":
        return "klondike" if rules.decks == 1 else "gargantua"
    if rules.draw != (1,):
        return "harp-rush"
    return "harp" if rules.decks <= 2 else "tripleharp"


def network_for(rules: Rules) -> Array:
    return _load(network_name(rules))


@cache
def _load(name: str) -> Array:
    return read_weights(FOLDER / f"{name}.npz")
