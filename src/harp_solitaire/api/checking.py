"""Checking a request's arguments against their schema, with a sentence for the first fault.

A query holds only text, so a number, a date or a boolean may be given as text anywhere.
"""

import datetime
import math
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ..engine import HarpError
from ..engine.errors import quoted
from ..messages import Message
from .schemas import Schema

_BOOLEANS = {
    **dict.fromkeys(("true", "1", "yes", "on"), True),
    **dict.fromkeys(("false", "0", "no", "off"), False),
}


def checked(value: Any, schema: Schema, name: str = "") -> Any:
    """The value in its proper type. `name` is its place in the request, such as "actions.2.to"."""
    if "anyOf" in schema:
        return None if value is None else checked(value, schema["anyOf"][0], name)
    if "oneOf" in schema:
        return checked(value, _chosen(value, schema["oneOf"], name), name)
    kind = schema.get("format") or schema.get("type")
    return _CHECKS[kind](value, schema, name) if kind else value


def _chosen(value: Any, choices: list[Schema], name: str) -> Schema:
    by_type = {kind: each for each in choices for kind in each["properties"]["type"]["enum"]}
    one_of_them = {"type": "string", "enum": [*by_type]}
    typed = _object(value, {"properties": {"type": one_of_them}, "required": ["type"]}, name)
    return by_type[typed["type"]]


def _object(value: Any, schema: Schema, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise HarpError(Message("api.not_an_object", name=name or "body", value=quoted(value)))
    if "properties" not in schema:
        return value
    known, within = schema["properties"], f"{name}." if name else ""
    if schema.get("additionalProperties") is False and (unknown := value.keys() - known):
        raise HarpError(Message("api.unknown_key", key=quoted(min(unknown)), keys=[*known]))
    for key in schema["required"]:
        if key not in value:
            raise HarpError(Message("api.missing", name=within + key))
    return {key: checked(value[key], known[key], within + key) for key in known if key in value}


def _array(value: Any, schema: Schema, name: str) -> list[Any]:
    least, most = schema.get("minItems", 0), schema["maxItems"]
    if not isinstance(value, list) or not least <= len(value) <= most:
        raise HarpError(Message("api.not_a_list", name=name, least=least, most=most))
    return [checked(item, schema["items"], f"{name}.{at}") for at, item in enumerate(value)]


def _string(value: Any, schema: Schema, name: str) -> str:
    if "enum" in schema and value not in schema["enum"]:
        choices = schema["enum"]
        raise HarpError(Message("api.not_one_of", name=name, value=quoted(value), choices=choices))
    # JSON can hold half of a surrogate pair, which no database can.
    if not isinstance(value, str) or value.encode(errors="replace").decode() != value:
        raise HarpError(Message("api.not_text", name=name, value=quoted(value)))
    if len(value) > schema.get("maxLength", math.inf):
        raise HarpError(Message("api.too_long", name=name, most=schema["maxLength"]))
    if "pattern" in schema and not re.fullmatch(schema["pattern"], value):
        example = quoted(schema["examples"][0])
        raise HarpError(Message("api.not_like", name=name, value=quoted(value), example=example))
    return value


def _number(value: Any, schema: Schema, name: str) -> float:
    number = math.nan
    if type(value) in (int, float, str):
        with suppress(ValueError, OverflowError):
            number = float(value)
    if not math.isfinite(number):
        raise HarpError(Message("api.not_a_number", name=name, value=quoted(value)))
    if "minimum" in schema and not schema["minimum"] <= number <= schema["maximum"]:
        least, most = schema["minimum"], schema["maximum"]
        raise HarpError(Message("api.out_of_range", name=name, least=least, most=most))
    return number


def _integer(value: Any, schema: Schema, name: str) -> int:
    number = _number(value, schema, name)
    if not number.is_integer():
        raise HarpError(Message("api.not_whole", name=name, value=quoted(value)))
    return int(number)


def _boolean(value: Any, _: Schema, name: str) -> bool:
    if (word := str(value).lower()) not in _BOOLEANS:
        raise HarpError(Message("api.not_a_boolean", name=name, value=quoted(value)))
    return _BOOLEANS[word]


def _date(value: Any, _: Schema, name: str) -> datetime.date:
    with suppress(TypeError, ValueError):
        return datetime.date.fromisoformat(value)
    raise HarpError(Message("api.not_a_date", name=name, value=quoted(value)))


_CHECKS: dict[str, Callable[[Any, Schema, str], Any]] = {
    "object": _object,
    "array": _array,
    "string": _string,
    "number": _number,
    "integer": _integer,
    "boolean": _boolean,
    "date": _date,
}
