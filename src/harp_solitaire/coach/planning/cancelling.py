"""Stopping work that has no use for a partial answer."""

import threading

from ...engine import HarpError
from ...messages import Message


class CancelledError(HarpError):
    """The work was stopped before its end."""


def stop_if(cancel: threading.Event | None) -> None:
    if cancel and cancel.is_set():
        raise CancelledError(Message("errors.cancelled"))
