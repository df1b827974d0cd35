"""The coach: a player that sees only what has been face up. Importing this is quick."""

from .levels import LEVELS, Level, draws_freely, looks_first

DRIVER = f"{__name__}.driver"
"""The module that `kernel.warmup` gets ready."""

__all__ = ["DRIVER", "LEVELS", "Level", "draws_freely", "looks_first"]
