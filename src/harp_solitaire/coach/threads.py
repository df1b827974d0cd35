"""Rollouts on several cores. Compiled code releases the GIL, so threads are enough."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from .cores import usable_cores

T = TypeVar("T")
R = TypeVar("R")

_MOST_THREADS = 4
"""A round has few rollouts, and the Python between them takes turns."""


def in_parallel(work: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """The results in order. Each call has its own threads, so no hint queues behind a review."""
    with ThreadPoolExecutor(min(usable_cores(), _MOST_THREADS)) as threads:
        return list(threads.map(work, items))
