"""How many cores there are to share work between."""

import os


def usable_cores() -> int:
    """Those that this process may use, which can be fewer than the machine has."""
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1
