"""The two decorators that all compiled code goes through.

Compiled code here never allocates. Python owns every buffer, as an int64 array, and passes it to
an `@entry` function, which hands plain pointers (`intrinsics.pointer`) to `@compiled` ones. Without
reference counts and array headers the code compiles sooner and runs faster. Nothing checks an
index, so whoever makes a buffer must size it for the worst case.
"""

import contextlib
import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import FunctionCache

F = TypeVar("F", bound=Callable[..., Any])

Words: TypeAlias = Any
"""An int64 array, or in compiled code a pointer into one."""

ZERO: Any = np.int64(0)
"""Pass this for a 0. Given a plain number, Numba compiles the function again just for it."""

_njit: Any = numba.njit
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_cached_entries: list[Any] = []

_PACKAGE = Path(__file__).parents[1]
_COMPILED_FOLDERS = ("kernel", "solver", "coach", "coach/training")


def compiled(function: F) -> F:
    """Compile a function that only other compiled functions call."""
    dispatcher: F = _njit(function, no_cpython_wrapper=True, forceinline=True, **_OPTIONS)
    return dispatcher


def entry(function: F) -> F:
    """Compile a function that Python calls. It releases the GIL, and is cached on disk."""
    # Numba's cache notices edits only to the function's own file. Its files are named after the
    # function, so a digest of all compiled source in that name makes it notice every edit.
    function.__qualname__ += "_" + source_digest()
    dispatcher = _njit(function, nogil=True, **_OPTIONS)
    with contextlib.suppress(RuntimeError):  # No folder is writable, so every start compiles.
        dispatcher._cache = _RepairingCache(function)  # type: ignore[no-untyped-call]
        _cached_entries.append(dispatcher)
    return cast(F, dispatcher)


class _RepairingCache(FunctionCache):
    """Numba's disk cache, except that a damaged file counts as a miss and not as an error."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)  # type: ignore[no-untyped-call]
        except Exception:  # Unpickling damaged bytes can raise nearly anything.
            # Saving reads the index first, so it must be replaced. If it cannot be, do not save.
            try:
                self.flush()  # type: ignore[no-untyped-call]
            except OSError:
                self.disable()  # type: ignore[no-untyped-call]
            return None


def cache_has_gaps() -> bool:
    """Whether an entry imported so far could be in the disk cache, but is not."""
    return not all(
        any(Path(function.stats.cache_path).glob(f"*{function.__qualname__}*.nbc"))
        for function in _cached_entries
    )


def keyed_sources() -> list[Path]:
    """Every file that holds compiled code, or a constant that is compiled into it."""
    return sorted(file for name in _COMPILED_FOLDERS for file in (_PACKAGE / name).glob("*.py"))


@cache
def source_digest() -> str:
    return hashlib.sha256(b"".join(map(Path.read_bytes, keyed_sources()))).hexdigest()[:12]
