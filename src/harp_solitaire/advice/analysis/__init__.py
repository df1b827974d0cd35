"""Judging a game's moves from what the player had seen: skill apart from luck."""
