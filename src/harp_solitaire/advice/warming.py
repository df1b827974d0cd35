"""Compiling the solver and the coach, or loading them from the disk cache, ahead of their use."""

import contextlib
import subprocess
import sys
import threading

from .. import solver
from ..engine import Game
from .coaching import coach_move

_lock = threading.Lock()
_ready = threading.Event()


def is_ready() -> bool:
    """Whether all advice would start at once."""
    return _ready.is_set()


def warm_up(*, in_child: bool = False) -> None:
    """Get all advice ready. With `in_child`, another process does any compiling."""
    with _lock:
        if not _ready.is_set():
            if in_child:
                _fill_cache()
            solver.warm_up()
            coach_move(Game.deal("harp", 1).view)
            _ready.set()


def _fill_cache() -> None:
    from ..coach import episode as playing  # noqa: F401 (it is the coach's entry)
    from ..kernel.compiling import cache_has_gaps

    solver.warm_up(in_child=True)
    if cache_has_gaps():
        script = f"from {__name__} import warm_up; warm_up()"
        with contextlib.suppress(OSError):  # This process will compile instead.
            subprocess.run([sys.executable, "-P", "-c", script], input=b"", capture_output=True)
