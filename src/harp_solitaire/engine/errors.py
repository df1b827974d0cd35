"""What the engine raises. Every message is written for a player to read."""


class HarpError(ValueError):
    """The base of the engine's errors."""

    def __reduce__(self) -> tuple[object, ...]:
        """Errors cross between processes, and some have an `__init__` that takes no message."""
        return type(self).__new__, (type(self), *self.args), vars(self)


class IllegalMoveError(HarpError):
    """A well-formed move that the rules forbid here."""


class FormatError(HarpError):
    """A move, deal number, position or record that cannot be read."""


class NoGameError(FormatError):
    """A file that does not say which game its cards are for."""


class UnseenCardError(IllegalMoveError):
    """A move that would show a card which the position has as "??"."""


class RulesError(HarpError):
    """An unknown game, or house rules that cannot be played."""


def quoted(value: object) -> str:
    """Someone's input, made short and safe to show in a message."""
    if isinstance(value, dict | list | tuple):
        return "an object" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) >= 10**40:
        return "a very long number"
    return repr(value if not isinstance(value, str) or len(value) <= 40 else value[:40] + "…")
