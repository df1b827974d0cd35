"""Training the coach's networks by self-play: `python -m harp_solitaire.coach.training`."""
