"""The static site: the host that runs in a browser's worker, and the tools that build it."""
