"""Harp solitaire and its family. The names listed here are the public library."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from .engine import (
    DRAW,
    GAMES,
    HIDDEN,
    REDEAL,
    FormatError,
    Game,
    HarpError,
    IllegalMoveError,
    Move,
    Position,
    Rules,
    RulesError,
    View,
    rules_for,
)
from .engine.cards import is_red, rank_of, suit_of
from .engine.move_queries import turns_a_card, uncovers
from .formats import read_position, read_record, record_json, record_text
from .solver import Solution, solve

if TYPE_CHECKING:
    from . import advice, survey

__all__ = [
    "DRAW",
    "GAMES",
    "HIDDEN",
    "REDEAL",
    "FormatError",
    "Game",
    "HarpError",
    "IllegalMoveError",
    "Move",
    "Position",
    "Rules",
    "RulesError",
    "Solution",
    "View",
    "advice",
    "is_red",
    "rank_of",
    "read_position",
    "read_record",
    "record_json",
    "record_text",
    "rules_for",
    "solve",
    "suit_of",
    "survey",
    "turns_a_card",
    "uncovers",
]

_LOADED_ON_USE = ("advice", "survey")


def __getattr__(name: str) -> ModuleType:
    if name in _LOADED_ON_USE:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    """Tab completion offers the public names, and none of the internal modules."""
    return sorted(__all__)
