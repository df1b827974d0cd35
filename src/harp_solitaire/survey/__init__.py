"""Surveys: one player on many deals. `survey`, `harp survey` and its folder are public."""

from .table import survey

__all__ = ["survey"]
