"""Surveys: one player on many deals. These names, `harp survey` and its folder are public."""

from .in_memory import run, survey
from .result import Comparison, Result

__all__ = ["Comparison", "Result", "run", "survey"]
