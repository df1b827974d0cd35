"""Advice that sees every card: a winning move, and where a game was lost."""
