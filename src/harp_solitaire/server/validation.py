"""Pydantic's complaints, in plain words."""

from collections.abc import Mapping, Sequence
from typing import Any


def first_fault(errors: Sequence[Mapping[str, Any]]) -> str:
    """The first of Pydantic's complaints, as a sentence that says where."""
    fault = errors[0]
    if fault["type"] == "json_invalid":
        return f"It is not valid JSON ({fault['ctx']['error']})."
    place = ".".join(str(part)[:40] for part in fault["loc"])
    cause = fault["msg"].removeprefix("Value error, ")[:200]
    return f"{place}: {cause}." if place else f"{cause[:1].upper()}{cause[1:]}."
