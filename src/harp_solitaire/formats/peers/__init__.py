"""Other programs' deals. None of their formats says how many cards a draw turns."""

from ...engine import FormatError, Rules
from ...engine.errors import NoGameError


def named_game(asked: Rules | None, what: str) -> Rules:
    if not asked:
        raise NoGameError(f"This is {what}, which does not say what game it is for.")
    return asked


def check_klondike_layout(rules: Rules, what: str) -> None:
    if (rules.decks, rules.columns, rules.reserve) != (1, 7, 0):
        raise FormatError(f"{what} holds only a deal of one deck in seven columns, as klondike is.")
