"""Settings as an export carries them, and what an import makes of them."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal

from ...engine import HarpError
from ...formats import fields
from ...messages import Message
from .. import settings
from ..games.saved import MAX_MS
from ..named_rules import PREFIX, read_rules, with_rules_of, without_rules
from ..storage.protocol import Row

CHOICES = {
    "table": Literal["felt", "ocean", "claret", "night", "contrast"],
    "back": Literal["harp", "lattice", "waves", "stars"],
    "speed": Literal["slow", "normal", "fast", "off"],
    "tap": Literal["send", "pick"],
    "scoring": Literal["none", "standard", "vegas"],
    "pick": Literal["gentle", "easy", "medium", "hard", "winnable", "random"],
    "text_size": Literal["normal", "large", "largest"],
    "rung": Literal["2", "3", "4", "6", "10", "top"],
}
SWITCHES = (
    *("left_hand", "autoplay", "sound", "calm", "large_faces", "marked_suits"),
    *("strong_coach", "tutor", "clock", "outlook", "coming_cards"),
)
"""Only a released page stores `large_faces`. Today's reads it as a `text_size`."""
_ONE_WAY = {"tutorial_done": fields.boolean, "vegas_since": fields.number(MAX_MS + 1)}
"""These record what the player has done, so an earlier export must not set them back."""
_HELP = {"outlook": "peeks", "tutor": "hints"}
"""Settings that take help as soon as they are on, and what each counts as."""

_READERS = {
    **{name: fields.one_of(values) for name, values in CHOICES.items()},
    **dict.fromkeys(SWITCHES, fields.boolean),
    **_ONE_WAY,
}


def checked(given: object) -> dict[str, Any]:
    """A file's settings. An error names the one that the page could not use."""
    found = settings.checked(given).items()
    return {name: _read(name, value) for name, value in found if value is not None}


def usable(stored: Mapping[str, Any]) -> dict[str, Any]:
    """Any client can store a setting that means nothing, and it must not spoil an export."""
    kept = {}
    for name, value in stored.items():
        with suppress(HarpError):
            _read(name, value)
            kept[name] = value
    return kept


def changes(own: Mapping[str, Any], carried: Mapping[str, Any]) -> dict[str, Any]:
    """A setting that the file lacks was at its default, and so goes back to it."""
    kept = checked(usable(own))
    latest = {n: max(carried[n], kept.get(n, carried[n])) for n in _ONE_WAY if n in carried}
    defaults = {name: None for name in (*CHOICES, *SWITCHES) if name not in carried}
    return defaults | without_rules(carried) | latest | with_rules_of(own, carried)


def costly(own: Mapping[str, Any], carried: Mapping[str, Any], game: Row) -> list[str]:
    """The settings that would record help in this game, where it has none of that kind."""
    switched_on = (name for name in _HELP if carried.get(name) and own.get(name) is not True)
    return [name for name in switched_on if game["status"] != "won" and not game[_HELP[name]]]


def _read(name: str, value: Any) -> Any:
    try:
        if name.startswith(PREFIX):
            read_rules(str(value))
        # Released exports may hold a number for the speed, which the page takes as normal.
        elif name in _READERS and not (name == "speed" and type(value) in (int, float)):
            return _READERS[name](value)
    except HarpError as error:
        raise HarpError(Message("settings.unusable", name=name, cause=error.message)) from None
    return value
