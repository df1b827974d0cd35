"""Bounds on what a player stores, whether it arrives by a request or in a file."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

MAX_SETTINGS = 100

Pick = Literal["random", "winnable", "easy", "medium", "hard", "daily"]
Origin = Literal["deal", "practice", "record"]
Count = Annotated[int, Field(ge=0, le=10**9)]
Milliseconds = Annotated[int, Field(ge=0, le=10**13)]


def _plain(value: object) -> object:
    short_text = isinstance(value, str) and len(value) <= 200
    number = isinstance(value, int | float) and abs(value) <= 2**53
    if not (short_text or number or value is None):
        raise ValueError("a setting is a number, true or false, or text of up to 200 characters")
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


PlayerSettings = Annotated[
    dict[
        Annotated[str, Field(min_length=1, max_length=40)], Annotated[Any, AfterValidator(_plain)]
    ],
    Field(max_length=MAX_SETTINGS),
]


def first_fault(errors: Sequence[Mapping[str, Any]]) -> str:
    """The first of Pydantic's complaints, as a sentence that says where."""
    fault = errors[0]
    if fault["type"] == "json_invalid":
        return f"It is not valid JSON ({fault['ctx']['error']})."
    place = ".".join(str(part)[:40] for part in fault["loc"])
    cause = fault["msg"].removeprefix("Value error, ")[:200]
    return f"{place}: {cause}." if place else f"{cause[:1].upper()}{cause[1:]}."
