"""The strong level, which chooses between plans by playing each of them out."""
