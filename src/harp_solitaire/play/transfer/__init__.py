"""Moving a player's data: export, import, and merging two players into one."""
