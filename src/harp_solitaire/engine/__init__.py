"""The rules of Harp and its family. Standard library only."""

from .cards import HIDDEN
from .errors import FormatError, HarpError, IllegalMoveError, RulesError
from .game import Game
from .games import GAMES
from .house import rules_for
from .moves import DRAW, REDEAL, Move
from .position import Position, View
from .rules import Rules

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
    "View",
    "rules_for",
]
