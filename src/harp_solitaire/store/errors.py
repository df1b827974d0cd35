"""What the database raises. Its messages are for players, or for whoever runs the server."""


class StoreError(Exception):
    """The base of the store's errors."""


class UnavailableError(StoreError):
    """The database does not answer, or cannot be written."""


class DamagedError(UnavailableError):
    """Part of the database cannot be read, and waiting will not mend it."""


class UnusableError(StoreError):
    """A database that this version must leave alone."""
