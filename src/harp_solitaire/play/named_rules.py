"""House rules that a player has saved under a name. Games under them have statistics.

Each is a setting, like "rules:Four passes" with the value "harp passes=4".
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..engine import HarpError, Rules, rules_for
from ..engine.house import read_house_rules

_PREFIX = "rules:"


def named_rules(settings: Mapping[str, Any]) -> dict[str, Rules]:
    """A setting can hold anything, and one that is no playable game names nothing."""
    found = {}
    for key, value in settings.items():
        if key.startswith(_PREFIX) and isinstance(value, str):
            game, _, house = value.partition(" ")
            with suppress(HarpError):
                found[key.removeprefix(_PREFIX)] = rules_for(game, read_house_rules(house.split()))
    return found
