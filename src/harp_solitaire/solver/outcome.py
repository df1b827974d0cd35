"""How a slice of a search ends."""

SEARCHING = 0  # It has used its nodes.
GROWING = 1  # It has spent the slice enlarging its buffers, and has nodes left.
WON = 2
LOST = 3  # Every state has been searched.
FAILED = 4  # It can go no further, and has shown nothing.
NEW_PHASE = 5  # It waits to be told whether a phase is worth searching: see `proof.ReusedProof`.
