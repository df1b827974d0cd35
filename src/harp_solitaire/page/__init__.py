"""All that a browser gets: scripts, styles, art and the reading pages."""
