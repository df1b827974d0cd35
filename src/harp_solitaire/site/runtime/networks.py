"""The coach's networks, in a form that compresses to about half. `stand_ins/buffers.py` undoes it.

A fine-tuned network is near its base, and neighbouring rows are alike. So only the differences are
kept, one hidden unit after another, with all their low bytes before all their high ones.
"""

from pathlib import Path

_BIAS = 0x8080
"""Added to each difference, so that none is negative and nearly all have the same high byte."""


def delta_encoded(network: Path) -> bytes:
    """A first line gives the hidden units, the bias, and the base's file if there is one."""
    import numpy as np

    from ...coach.checkpoints import BASE, PARENTS

    bases = [] if network.stem == BASE else [network.with_stem(PARENTS.get(network.stem, BASE))]
    own, *others = (np.load(file)["weights"].astype(int) for file in (network, *bases))
    differences = np.diff(own - sum(others), axis=0, prepend=0) + _BIAS
    data = differences.T.astype("<u2").tobytes()
    heading = " ".join([str(own.shape[1]), str(_BIAS), *(base.name for base in bases)])
    return b"".join([heading.encode(), b"\n", data[0::2], data[1::2]])
