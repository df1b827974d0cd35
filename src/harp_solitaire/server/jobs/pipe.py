"""Talking down the pipe. A value travels apart from its job's number, so a bad one fails alone."""

import pickle
import traceback
from typing import Any, Literal

Kind = Literal["job", "cancel", "read", "part", "progress", "result", "error"]
"""The server sends a job or cancels it. A job may ask to read its upload, and gets a part."""


def send(pipe: Any, number: int, kind: Kind, value: object = None) -> None:
    """One thread at a time may send. A value that cannot be pickled arrives as an error."""
    try:
        pickled = pickle.dumps(value)
    except Exception:
        kind, pickled = "error", pickle.dumps(fault())
    pipe.send((number, kind))
    pipe.send_bytes(pickled)


def receive(pipe: Any) -> tuple[int, Kind, Any]:
    """Raises EOFError or OSError once the other end has gone."""
    (number, kind), pickled = pipe.recv(), pipe.recv_bytes()
    try:
        return number, kind, pickle.loads(pickled)
    except Exception:
        return number, "error", fault()


def fault() -> RuntimeError:
    """The exception that is being handled, in a form that is sure to cross."""
    return RuntimeError(traceback.format_exc())
