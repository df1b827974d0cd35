"""What every request passes before a route sees it. Each file is one ASGI middleware."""
