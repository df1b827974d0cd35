"""`coach.threads` in a browser, where Python has one thread."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def in_parallel(work: Callable[[T], R], items: Iterable[T]) -> list[R]:
    return list(map(work, items))


@contextmanager
def on_one_core() -> Iterator[None]:
    yield
