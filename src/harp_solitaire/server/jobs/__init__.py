"""Slow work, done in a second process so that it never holds up a move."""
