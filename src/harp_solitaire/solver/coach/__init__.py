"""An older address of the training program. The coach is in `harp_solitaire.coach`."""
