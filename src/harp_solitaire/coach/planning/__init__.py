"""The coach's plans and chances, in plain Python on top of its compiled search."""
