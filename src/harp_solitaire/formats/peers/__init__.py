"""Other programs' deals. None of their formats says how many cards a draw turns."""

from ...engine import FormatError, Rules
from ...engine.errors import NoGameError
from ...messages import Message


def named_game(asked: Rules | None, refusal: Message) -> Rules:
    """These formats name no game, so the caller must have asked for one."""
    if not asked:
        raise NoGameError(refusal)
    return asked


def check_klondike_layout(rules: Rules, refusal: Message) -> None:
    if (rules.decks, rules.columns, rules.reserve) != (1, 7, 0):
        raise FormatError(refusal)
