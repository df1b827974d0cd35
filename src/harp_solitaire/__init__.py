"""Harp solitaire and its family. The names listed here are the public library."""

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
from .formats import read_position, read_record, record_json, record_text
from .solver import Solution, solve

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
    "read_position",
    "read_record",
    "record_json",
    "record_text",
    "rules_for",
    "solve",
]
