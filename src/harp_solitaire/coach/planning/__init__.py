"""The coach's plans, in plain Python on top of its compiled search."""
