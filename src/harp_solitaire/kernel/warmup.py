"""Compiling ahead of first use, or loading from the disk cache. Importing this is quick.

A driver is a module that imports its compiled entries and has a function `call_every_entry`. It is
named here and not imported, since importing it imports Numba.
"""

import contextlib
import subprocess
import sys
import threading
from importlib import import_module

_lock = threading.Lock()
_ready: set[str] = set()


def is_ready(*drivers: str) -> bool:
    return _ready.issuperset(drivers)


def warm_up(*drivers: str, in_child: bool = False) -> None:
    """Get drivers ready. Any thread may call this, any number of times.

    Compiling holds the GIL for seconds on end. With `in_child`, another process fills the cache
    and this one only loads it, so that other threads keep running.
    """
    for driver in drivers:
        if driver in _ready:  # Without the lock, which another driver's compiling may hold.
            continue
        with _lock:
            if driver not in _ready:
                module = import_module(driver)
                if in_child:
                    _fill_cache(driver)
                module.call_every_entry()
                _ready.add(driver)


def _fill_cache(driver: str) -> None:
    from .compiling import cache_has_gaps

    if not cache_has_gaps():
        return
    # -P: the folder that a player starts the game from must not supply modules.
    command = [sys.executable, "-P", "-c", f"import {driver}; {driver}.call_every_entry()"]
    # Should the child fail, this process compiles instead and shows any error.
    with contextlib.suppress(OSError):
        subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
