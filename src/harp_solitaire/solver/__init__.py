"""The solver: whether a position can be won with all cards known, and how.

Importing this package is quick. Numba is imported, and the search compiled, on first use.
"""

from .solution import Solution, Verdict, is_ready, solve, warm_up

__all__ = ["Solution", "Verdict", "is_ready", "solve", "warm_up"]
