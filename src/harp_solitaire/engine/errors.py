"""What the engine raises. Every message is written for a player to read."""

import math


class HarpError(ValueError):
    """The base of the engine's errors."""

    @property
    def message(self) -> str:
        """The `Message` that this was raised with. `str(error)` gives only its text."""
        message: str = self.args[0]
        return message

    def __reduce__(self) -> tuple[object, ...]:
        """Unpickling must skip `__init__`, since some errors' `__init__` takes no message."""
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


def wrong_type(name: str, wanted: str, given: object) -> TypeError:
    """Only programmers see this, so its words are in no catalogue."""
    return TypeError(f"{name} must be {wanted}, not {type(given).__name__}.")


def quoted(value: object) -> str:
    """Someone's input, made short and safe to show in a message. It is in no language."""
    if isinstance(value, dict | list | tuple):
        return "{…}" if isinstance(value, dict) else "[…]"
    if isinstance(value, int) and abs(value) >= 10**40:
        # The whole number may be too long for `str`.
        leading = abs(value) // 10 ** (int(math.log10(abs(value))) - 30)
        return f"{'-' * (value < 0)}{leading!s:.20}…"
    return repr(value if not isinstance(value, str) or len(value) <= 40 else value[:40] + "…")
