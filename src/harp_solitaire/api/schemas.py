"""The JSON Schema of an operation's arguments, made from its function's type hints.

Pydantic does this too, but a browser would have to download it.
"""

import datetime
from inspect import Parameter
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeAlias,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

Schema: TypeAlias = dict[str, Any]

_PLAIN: dict[object, Schema] = {
    Any: {},
    NoneType: {"type": "null"},
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    float: {"type": "number"},
    str: {"type": "string"},
    datetime.date: {"type": "string", "format": "date"},
}


class Limits:
    """JSON Schema keywords for a hint, as in `Annotated[int, Limits(minimum=0)]`."""

    def __init__(self, **keywords: object) -> None:
        self.keywords = keywords


def key_of(parameter: Parameter) -> str:
    """A parameter such as `as_` stands for a key that Python reserves."""
    return parameter.name.removesuffix("_")


def schema_of_parameters(parameters: list[Parameter]) -> Schema:
    required = [key_of(each) for each in parameters if each.default is each.empty]
    properties = {key_of(each): schema_of(each.annotation) for each in parameters}
    for each in parameters:
        if each.default not in (each.empty, None):
            properties[key_of(each)]["default"] = each.default
    return {"type": "object", "properties": properties, "required": required}


def schema_of(hint: Any) -> Schema:
    """A union is either `X | None`, or of TypedDicts that differ in their key "type"."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        keywords = (item for limits in parts[1:] for item in limits.keywords.items())
        return schema_of(parts[0]) | dict(keywords)
    if origin is Literal:
        return {"type": "string", "enum": list(parts)}
    if origin in (Union, UnionType):
        return {"anyOf" if NoneType in parts else "oneOf": [*map(schema_of, parts)]}
    if origin is list:
        return {"type": "array", "items": schema_of(parts[0])}
    if origin is dict:
        return {"type": "object"}
    if is_typeddict(hint):
        return _schema_of_keys(hint)
    return dict(_PLAIN[hint])


def _schema_of_keys(typed_dict: Any) -> Schema:
    hints = get_type_hints(typed_dict, include_extras=True)
    return {
        "type": "object",
        "properties": {key: schema_of(hint) for key, hint in hints.items()},
        "required": [key for key in hints if key in typed_dict.__required_keys__],
    }
