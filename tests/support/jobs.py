"""Tasks for the server's pool. Its process imports them, so they cannot be in a test's own file."""

import os
import threading

from harp_solitaire import HarpError

_began, _asked = threading.Event(), threading.Event()
_order = []


def until_cancelled(cancel, progress):
    progress(0)
    cancel.wait()


def for_ever():
    threading.Event().wait()


def process_id():
    return os.getpid()


def crash():
    os._exit(1)


def long_job(cancel, progress):
    """Takes a step once `short_job` has begun. Returns the order in which the two ended."""
    progress(0)
    _began.wait()
    _asked.set()
    cancel.is_set()
    return [*_order, "long"]


def short_job():
    _began.set()
    _asked.wait()
    _order.append("short")


def refuse_with(make):
    error = HarpError("No.")
    error.args = (make(),)
    raise error


def refuse(kind):
    raise kind


def unreadable():
    class Answer:
        def __reduce__(self):
            return int, ("no number",)

    return Answer()
