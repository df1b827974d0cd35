"""Puzzles: positions from real games, each with a goal. docs/puzzles.md has the method."""
