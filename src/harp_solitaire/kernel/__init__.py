"""What the solver and the coach share: the packed state, move generation, and compiling."""
