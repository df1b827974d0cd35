"""Training the coach's networks by self-play: `python -m harp_solitaire.solver.coach.training`."""
