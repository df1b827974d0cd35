"""Checking the fields of a JSON object. An error names the field and what it should hold."""

import datetime
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias, get_args

from ..engine import FormatError, HarpError
from ..engine.errors import quoted
from ..engine.normalize import whole_number
from ..messages import Message

Reader: TypeAlias = Callable[[Any], Any]
"""Takes a JSON value, and returns it in its proper form or raises."""


def read(entry: Mapping[str, Any], readers: Mapping[str, Reader]) -> dict[str, Any]:
    values = {}
    for name, reader in readers.items():
        if name not in entry:
            raise FormatError(Message("fields.missing", name=name))
        try:
            values[name] = reader(entry[name])
        except HarpError as error:
            raise FormatError(Message("fields.in_field", name=name, cause=error.message)) from None
    return values


def number(most: int) -> Reader:
    def check(value: object) -> int:
        if (whole := whole_number(value)) is None or not 0 <= whole <= most:
            raise FormatError(Message("fields.not_a_number", given=quoted(value), most=most))
        return whole

    return check


def matching(pattern: str, refusal: Callable[[str], Message]) -> Reader:
    """`refusal` gets a value that does not match, in quotes."""

    def check(value: object) -> str:
        if not isinstance(value, str) or not re.fullmatch(pattern, value):
            raise FormatError(refusal(quoted(value)))
        return value

    return check


def one_of(choices: Any) -> Reader:
    """`choices` is a `Literal` of strings."""
    names = get_args(choices)

    def check(value: object) -> object:
        if value not in names:
            raise FormatError(Message("fields.not_a_choice", given=quoted(value), choices=names))
        return value

    return check


def optional(reader: Reader) -> Reader:
    return lambda value: None if value is None else reader(value)


def list_of(reader: Reader, most: int) -> Reader:
    def check(value: object) -> tuple[Any, ...]:
        if not isinstance(value, list) or len(value) > most:
            raise FormatError(Message("fields.not_a_list", given=quoted(value), most=most))
        return tuple(map(reader, value))

    return check


def boolean(value: object) -> bool:
    if (word := str(value).lower()) not in ("true", "false", "1", "0"):
        raise FormatError(Message("fields.not_a_switch", given=quoted(value)))
    return word in ("true", "1")


def date(value: object) -> str:
    try:
        return datetime.date.fromisoformat(str(value)).isoformat()
    except ValueError:
        raise FormatError(Message("fields.not_a_date", given=quoted(value))) from None
