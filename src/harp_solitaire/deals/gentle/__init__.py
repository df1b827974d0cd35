"""Gentle deals, for first games."""
