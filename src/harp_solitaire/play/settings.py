"""A player's settings: a few flat values, whose meaning is the page's business."""

from collections.abc import Mapping
from typing import Any

from ..engine import HarpError
from ..messages import Message
from .errors import LimitError
from .storage.protocol import Storage

MAX_SETTINGS = 100


def checked(settings: object) -> dict[str, Any]:
    """Settings from a request or a file, fit to store."""
    if not isinstance(settings, Mapping) or len(settings) > MAX_SETTINGS:
        raise HarpError(Message("settings.not_an_object", most=MAX_SETTINGS))
    return {_name(name): _value(name, value) for name, value in settings.items()}


def change(storage: Storage, changes: Mapping[str, Any]) -> dict[str, Any]:
    """Settings that are not named stay as they are, and None removes one."""
    storage.lock()
    merged = {**storage.settings(), **changes}
    kept = {name: value for name, value in merged.items() if value is not None}
    if len(kept) > MAX_SETTINGS:
        raise LimitError(Message("settings.full", most=MAX_SETTINGS))
    storage.set_settings(kept)
    return kept


def _name(name: str) -> str:
    if not 1 <= len(name) <= 40:
        raise HarpError(Message("settings.bad_name"))
    return _whole_characters(name)


def _value(name: str, value: object) -> object:
    if isinstance(value, str) and len(value) <= 200:
        return _whole_characters(value)
    if value is None or (isinstance(value, int | float) and abs(value) <= 2**53):
        return value
    raise HarpError(Message("settings.bad_value", name=name))


def _whole_characters(text: str) -> str:
    """JSON can hold half of a surrogate pair, which UTF-8 cannot."""
    return text.encode(errors="replace").decode()
