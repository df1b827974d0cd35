"""Where a player's data is kept: what a host must provide, and a version in memory."""
