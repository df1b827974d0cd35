"""Rollouts on several cores. Compiled code releases the GIL, so threads are enough."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from .cores import usable_cores

T = TypeVar("T")
R = TypeVar("R")

_most_threads = ContextVar("most_threads", default=4)
"""A round has few rollouts, and the Python between them takes turns."""


def in_parallel(work: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """The results in order. Each call has its own threads, so no hint queues behind a review.

    Few items are taken ahead of the work, since taking one is where a job pauses or is cancelled.
    """
    count = min(usable_cores(), _most_threads.get())
    if count == 1:
        return list(map(work, items))
    futures: list[Future[R]] = []
    with ThreadPoolExecutor(count) as threads:
        for item in items:
            futures.append(threads.submit(work, item))
            if len(futures) >= 2 * count:
                futures[-2 * count].result()
    return [future.result() for future in futures]


@contextmanager
def on_one_core() -> Iterator[None]:
    """For whole games, whose callers share the cores out themselves."""
    token = _most_threads.set(1)
    try:
        yield
    finally:
        _most_threads.reset(token)
