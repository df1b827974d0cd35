"""Other programs' deals. None of their formats says how many cards a draw turns."""

from ...engine import Rules
from ...engine.errors import NoGameError


def named_game(asked: Rules | None, what: str) -> Rules:
    if not asked:
        raise NoGameError(f"This is {what}, which does not say what game it is for.")
    return asked
