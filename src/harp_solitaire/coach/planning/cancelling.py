"""Stopping work that has no use for a partial answer."""

import threading
from collections.abc import Iterable, Iterator
from typing import TypeVar

from ...engine import HarpError
from ...messages import Message

T = TypeVar("T")


class CancelledError(HarpError):
    """The work was stopped before its end."""


class Uncompared:
    """Carries an event into a cached function, without being part of the key."""

    def __init__(self, cancel: threading.Event | None) -> None:
        self.cancel = cancel

    def __eq__(self, other: object) -> bool:
        return True

    def __hash__(self) -> int:
        return 0


def stop_if(cancel: threading.Event | None) -> None:
    if cancel and cancel.is_set():
        raise CancelledError(Message("errors.cancelled"))


def unless_cancelled(items: Iterable[T], cancel: threading.Event | None) -> Iterator[T]:
    for item in items:
        stop_if(cancel)
        yield item
