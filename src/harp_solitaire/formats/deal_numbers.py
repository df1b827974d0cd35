"""A deal number as PySolFC shows it."""

import re

from ..engine import FormatError, Game, Rules
from ..engine.deals import FIRST_LARGE_DEAL, microsoft_deal
from ..engine.house import house_rules

MICROSOFT = re.compile(r"\s*#?\s?ms\s?([0-9]{1,40})\s*", re.I)
_LAST_MICROSOFT = 2**33 - 1
# In groups of five to twenty digits, or of three. "1.5" and "6 17" are no deal numbers.
_GROUPED = re.compile(r"#?(?:[0-9]{5}(?:[ _.,-][0-9]{5}){3}|[0-9]{1,3}(?:[_.,][0-9]{3}){1,6})")


def numbered_game(rules: Rules, number: int | str) -> Game:
    """An "ms" number from 32000 is none of our deals, so its game starts from a position."""
    if isinstance(number, str) and (found := MICROSOFT.fullmatch(number)):
        number = int(found[1])
        if not 1 <= number <= _LAST_MICROSOFT:
            raise FormatError(f"PySolFC's ms numbers run from ms1 to ms{_LAST_MICROSOFT}.")
        if number >= FIRST_LARGE_DEAL:
            return Game(microsoft_deal(rules, number))
    elif isinstance(number, str) and _GROUPED.fullmatch(number.strip()):
        number = re.sub("[^0-9]", "", number)
    return Game.deal(rules.game, number, house_rules(rules))
