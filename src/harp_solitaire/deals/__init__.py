"""Which deal to play: graded deals, the daily deal, and how hard each game is."""
