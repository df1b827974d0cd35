"""Running the solver's exhaustive searches by themselves."""

from harp_solitaire.solver.outcome import GROWING


def run(proof, nodes=20_000):
    while (outcome := proof.run(nodes - proof.nodes)) == GROWING:
        pass
    return outcome, proof
