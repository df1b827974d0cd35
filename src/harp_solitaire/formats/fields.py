"""Checking the fields of a JSON object. An error names the field and what it should hold."""

import datetime
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias, get_args

from ..engine import FormatError, HarpError
from ..engine.errors import quoted
from ..engine.normalize import whole_number

Reader: TypeAlias = Callable[[Any], Any]
"""Takes a JSON value, and returns it in its proper form or raises."""


def read(entry: Mapping[str, Any], readers: Mapping[str, Reader]) -> dict[str, Any]:
    values = {}
    for name, reader in readers.items():
        if name not in entry:
            raise FormatError(f'It has no "{name}".')
        try:
            values[name] = reader(entry[name])
        except HarpError as error:
            raise FormatError(f"{name}: {error}") from None
    return values


def _wrong(value: object, wanted: str) -> FormatError:
    return FormatError(f"{quoted(value)} is not {wanted}.")


def number(most: int) -> Reader:
    def check(value: object) -> int:
        if (whole := whole_number(value)) is None or not 0 <= whole <= most:
            raise _wrong(value, f"a whole number from 0 to {most:,}")
        return whole

    return check


def matching(pattern: str, wanted: str) -> Reader:
    def check(value: object) -> str:
        if not isinstance(value, str) or not re.fullmatch(pattern, value):
            raise _wrong(value, wanted)
        return value

    return check


def one_of(choices: Any) -> Reader:
    return matching("|".join(get_args(choices)), "one of " + ", ".join(get_args(choices)))


def optional(reader: Reader) -> Reader:
    return lambda value: None if value is None else reader(value)


def list_of(reader: Reader, most: int) -> Reader:
    def check(value: object) -> tuple[Any, ...]:
        if not isinstance(value, list) or len(value) > most:
            raise _wrong(value, f"a list of up to {most:,}")
        return tuple(map(reader, value))

    return check


def boolean(value: object) -> bool:
    if (word := str(value).lower()) not in ("true", "false", "1", "0"):
        raise _wrong(value, "true or false")
    return word in ("true", "1")


def date(value: object) -> str:
    try:
        return datetime.date.fromisoformat(str(value)).isoformat()
    except ValueError:
        raise _wrong(value, "a date") from None
