"""The host on the player's own device: Python that runs in a browser's worker."""
