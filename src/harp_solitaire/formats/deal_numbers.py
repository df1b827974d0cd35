"""A deal number as PySolFC shows it."""

import re

from ..engine import FormatError, Game, Rules
from ..engine.deals import FIRST_LARGE_DEAL, microsoft_deal
from ..engine.errors import quoted
from ..engine.house import house_rules
from ..messages import Message

MICROSOFT = re.compile(r"\s*#?\s?ms\s?([0-9]{1,40})\s*", re.I)
_LAST_MICROSOFT = 2**33 - 1
# Twenty digits in groups of five, or any number in groups of three. "1.5" and "6 17" are neither.
_GROUPED = re.compile(r"#?(?:[0-9]{5}(?:[ _.,-][0-9]{5}){3}|[0-9]{1,3}(?:[_.,][0-9]{3}){1,6})")
_ROUNDED = re.compile(r"[1-9](?:[.,][0-9]{1,20})?e\+?[0-9]{1,3}", re.I)


def numbered_game(rules: Rules, number: int | str) -> Game:
    """From ms32000 on, no deal number gives the same cards, so the game starts from a position."""
    if isinstance(number, str) and (found := MICROSOFT.fullmatch(number)):
        number = int(found[1])
        if not 1 <= number <= _LAST_MICROSOFT:
            raise FormatError(Message("peers.ms_range", last=_LAST_MICROSOFT))
        if number >= FIRST_LARGE_DEAL:
            return Game(microsoft_deal(rules, number))
    elif isinstance(number, str) and _ROUNDED.fullmatch(number.strip()):
        raise FormatError(Message("notation.rounded_deal", given=quoted(number)))
    elif isinstance(number, str) and _GROUPED.fullmatch(number.strip()):
        number = re.sub("[^0-9]", "", number)
    return Game.deal(rules.game, number, house_rules(rules))
