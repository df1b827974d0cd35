"""The trained networks, and which one serves which rules."""

from pathlib import Path

from ..engine import Rules
from ..kernel.buffers import Array, read_weights

FOLDER = Path(__file__).with_name("trained")
BASE = "base"
"""This network learns Harp from random weights. Those that play are fine-tuned from it."""
DISTILLED = "harp"
"""This one is fine-tuned on the strong level's choices, and the rest by self-play."""
PARENTS = {DISTILLED: BASE, "big-harp": "gargantua"}
"""These start from stored weights, not from a checkpoint, so each can be trained alone."""

_loaded: dict[str, Array] = {}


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
    name = network_name(rules)
    if name not in _loaded:
        _loaded[name] = read_weights(FOLDER / f"{name}.npz")
    return _loaded[name]


def replace_network(name: str, weights: Array) -> None:
    """For training. It holds for this whole process, which must not have made any plan yet."""
    _loaded[name] = weights
