"""Drills: quick questions from the first pass, each about one habit."""
