"""The coach's hint: a move, and the reason for it."""
