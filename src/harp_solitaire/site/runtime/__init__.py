"""Python for a browser: Pyodide, with this package and its kernels. `js/python.js` loads it."""

from .building import build_runtime
from .tools import BuildError

__all__ = ["BuildError", "build_runtime"]
