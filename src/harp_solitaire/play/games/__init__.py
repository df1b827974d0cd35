"""The life of a saved game: dealing it, playing it and leaving it."""
