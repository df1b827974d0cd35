"""Surveys: one player on many deals. These names, `harp survey` and its folder are public."""

from .in_memory import run, survey
from .result import Comparison, Result

__all__ = ["Comparison", "Result", "run", "survey"]


def __dir__() -> list[str]:
    """Tab completion offers the public names, and none of the internal modules."""
    return sorted(__all__)
