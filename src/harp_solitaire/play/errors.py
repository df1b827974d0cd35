"""What a player is refused. Every message is written for them to read."""

from ..engine import FormatError, HarpError, IllegalMoveError, RulesError
from ..engine.errors import NoGameError


class PlayError(Exception):
    """The base of the errors about a player's games."""


class NotFoundError(PlayError):
    """No such game, or somebody else's: the two are not told apart."""

    def __init__(self) -> None:
        super().__init__("That game is not among yours. It may have been deleted.")


class StaleError(PlayError):
    """A write that was meant for an earlier revision."""

    def __init__(self) -> None:
        super().__init__("This game has moved on in another tab or on another device.")


class LimitError(PlayError):
    """More moves or games than are kept."""


CODES: dict[type[Exception], tuple[int, str]] = {
    IllegalMoveError: (422, "illegal_move"),
    RulesError: (422, "bad_rules"),
    NoGameError: (422, "no_game"),
    FormatError: (422, "bad_format"),
    HarpError: (422, "invalid"),
    NotFoundError: (404, "not_found"),
    StaleError: (409, "stale"),
    LimitError: (422, "limit"),
}
"""The status and the code by which a client knows each refusal. The first that fits applies."""
