"""The routes, a file to a topic."""
