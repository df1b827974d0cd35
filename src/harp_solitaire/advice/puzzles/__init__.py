"""Puzzles: positions from real games, each with a goal. benchmarks/README.md has the method."""
