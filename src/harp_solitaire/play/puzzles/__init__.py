"""A player's puzzles: their progress, their rating, and which puzzle comes next."""
