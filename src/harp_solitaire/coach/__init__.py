"""The coach: a player that sees only what has been face up. Importing this is quick."""

from .levels import LEVELS, Level, draws_freely

__all__ = ["LEVELS", "Level", "draws_freely"]
