"""What the store raises. Every message is written for a player or a host to read."""


class StoreError(Exception):
    """The base of the store's errors."""


class NotFoundError(StoreError):
    """No such game, or somebody else's: the two are not told apart."""

    def __init__(self) -> None:
        super().__init__("That game is not among yours. It may have been deleted.")


class StaleError(StoreError):
    """A write that was meant for an earlier revision."""

    def __init__(self) -> None:
        super().__init__("This game has moved on in another tab or on another device.")


class LimitError(StoreError):
    """More moves or games than are kept."""


class UnavailableError(StoreError):
    """The database does not answer, or cannot be written."""


class UnusableError(StoreError):
    """A database that this version must leave alone."""
