"""`python -m harp_solitaire.solver.coach.training`, which runs `harp_solitaire.coach.training`."""

import runpy

if __name__ == "__main__":
    runpy.run_module("harp_solitaire.coach.training", run_name="__main__", alter_sys=True)
