"""A player's games, as plain Python that knows nothing of SQL or HTTP."""
