"""What a player is refused. Every message is written for them to read."""

from ..messages import Message


class PlayError(Exception):
    """The base of the errors about a player's games."""


class NotFoundError(PlayError):
    """No such game, or somebody else's: the two are not told apart."""

    def __init__(self) -> None:
        super().__init__(Message("play.not_found"))


class StaleError(PlayError):
    """A write that was meant for an earlier revision."""

    def __init__(self) -> None:
        super().__init__(Message("play.stale"))


class LimitError(PlayError):
    """More moves or games than are kept."""
