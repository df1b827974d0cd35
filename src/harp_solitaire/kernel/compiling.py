"""The two decorators that all compiled code goes through.

Compiled code here never allocates. Python owns every buffer, as an int64 array, and passes it to
an `@entry` function, which hands plain pointers (`machine.pointer`) to `@compiled` ones. Without
reference counts and array headers the code compiles sooner and runs faster. Nothing checks an
index, so whoever makes a buffer must size it for the worst case.
"""

import hashlib
import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import numba
import numpy as np

F = TypeVar("F", bound=Callable[..., Any])

Words: TypeAlias = Any
"""An int64 array, or in compiled code a pointer into one."""

ZERO: Any = np.int64(0)
"""Pass this for a 0. Given a plain number, Numba compiles the function again just for it."""

_njit: Any = numba.njit
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_cached_entries: list[Any] = []


def compiled(function: F) -> F:
    """Compile a function that only other compiled functions call."""
    dispatcher: F = _njit(function, no_cpython_wrapper=True, forceinline=True, **_OPTIONS)
    return dispatcher


def entry(function: F) -> F:
    """Compile a function that Python calls. It releases the GIL, and is cached on disk."""
    # Numba's cache notices edits to the function's own file only. It names its files after the
    # function, so a name that carries a digest of the source notices the rest.
    folder = Path(inspect.getfile(function)).parent
    function.__qualname__ += "_" + _digest(folder)
    dispatcher: F
    try:
        dispatcher = _njit(function, cache=True, nogil=True, **_OPTIONS)
        _cached_entries.append(dispatcher)
    except RuntimeError:  # No folder is writable, so every start compiles.
        dispatcher = _njit(function, nogil=True, **_OPTIONS)
    return dispatcher


def cache_has_gaps() -> bool:
    """Whether an entry imported so far could be in the disk cache, but is not."""
    return not all(
        any(Path(function.stats.cache_path).glob(f"*{function.__qualname__}*.nbc"))
        for function in _cached_entries
    )


@cache
def _digest(folder: Path) -> str:
    """Changes with the source in `folder`, and with the solver's own."""
    files = {*folder.glob("*.py"), *Path(__file__).parent.glob("*.py")}
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(files))).hexdigest()[:12]
