"""How a player's games have gone: statistics, the history and the calendar."""
