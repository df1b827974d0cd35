"""House rules that a player has saved under a name. Games under them have statistics.

Each is a setting, like "rules:Four passes" with the value "harp passes=4".
"""

from collections.abc import Mapping
from contextlib import suppress
from itertools import chain, count
from typing import Any

from ..engine import HarpError, Rules, rules_for
from ..engine.house import read_house_rules

PREFIX = "rules:"


def read_rules(text: str) -> Rules:
    game, _, house = text.partition(" ")
    return rules_for(game, read_house_rules(house.split()))


def named_rules(settings: Mapping[str, Any]) -> dict[str, Rules]:
    """A setting can hold anything, and one that is no playable game names nothing."""
    found = {}
    for key, value in settings.items():
        if key.startswith(PREFIX) and isinstance(value, str):
            with suppress(HarpError):
                found[key.removeprefix(PREFIX)] = read_rules(value)
    return found


def with_rules_of(own: Mapping[str, Any], other: Mapping[str, Any]) -> dict[str, Any]:
    """The settings that add another profile's named rules. A name that is taken gets a number."""
    have, added = named_rules(own), dict[str, Any]()
    for name, rules in named_rules(other).items():
        if rules not in have.values():
            names = chain([name], (f"{name[:27]} {number}" for number in count(2)))
            free = next(each for each in names if PREFIX + each not in {**own, **added})
            have[free], added[PREFIX + free] = rules, other[PREFIX + name]
    return added


def without_rules(settings: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in settings.items() if not key.startswith(PREFIX)}
