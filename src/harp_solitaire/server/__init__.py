"""The HTTP server, and in static/ the page that it serves."""
