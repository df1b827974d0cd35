"""Tasks for the server's pool. Its process imports them, so they cannot be in a test's own file."""

import os
import threading


def until_cancelled(cancel, progress):
    progress(0)
    cancel.wait()


def for_ever():
    threading.Event().wait()


def process_id():
    return os.getpid()


def crash():
    os._exit(1)


def refuse(kind):
    raise kind


def unreadable():
    class Answer:
        def __reduce__(self):
            return int, ("no number",)

    return Answer()
