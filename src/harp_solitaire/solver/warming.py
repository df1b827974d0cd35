"""Compiling the search, or loading it from the disk cache, ahead of its first use."""

import contextlib
import subprocess
import sys
import threading

from ..engine import Game

_lock = threading.Lock()
_ready = threading.Event()


def is_ready() -> bool:
    """Whether `solve` would start searching at once."""
    return _ready.is_set()


def warm_up(*, in_child: bool = False) -> None:
    """Get the solver ready. Any thread may call this, any number of times.

    Compiling holds the GIL for seconds on end. With `in_child`, another process fills the cache
    and this one only loads it, so that other threads keep running.
    """
    if _ready.is_set():
        return
    with _lock:
        if _ready.is_set():
            return
        if in_child:
            _fill_cache()
        _use_every_part()
        _ready.set()


def _fill_cache() -> None:
    from ..kernel.compiling import cache_has_gaps
    from . import portfolio  # noqa: F401 (it imports every entry)

    if not cache_has_gaps():
        return
    # -P: the folder that a player starts the game from must not supply modules.
    command = [sys.executable, "-P", "-c", f"from {__name__} import warm_up; warm_up()"]
    # Should the child fail, this process compiles instead and shows any error.
    with contextlib.suppress(OSError):
        subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)


def _use_every_part() -> None:
    from ..kernel.packing import pack
    from .beam import Beam
    from .proof import Proof, compile_growth
    from .shortening import tidy
    from .weights import weights_for

    position = Game.deal("harp", 1).position
    packed = pack(position)
    Beam(packed, weights_for(position.rules), 1).run(1)
    Proof(packed, 0).run(1)
    compile_growth()
    tidy(packed, [])
