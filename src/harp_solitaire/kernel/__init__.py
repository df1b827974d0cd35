"""What both searches stand on: the packed state, move generation, and compiling."""
