"""Surveys: one player on many deals. `survey`, `harp survey` and its folder are public."""

from .in_memory import survey

__all__ = ["survey"]
