"""The second process. Its threads run the jobs that arrive down a pipe."""

import os
import signal
import threading
import traceback
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from typing import Any

from ...engine import HarpError
from ...store.errors import UnavailableError


class Supplied(Enum):
    """Stands for an argument that cannot cross the pipe. This process puts in the real one."""

    CANCEL = auto()
    PROGRESS = auto()


def work(pipe: Any, threads: Mapping[str, int], niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to act on.
    if hasattr(os, "nice"):
        os.nice(niceness)
    lanes = {lane: ThreadPoolExecutor(count) for lane, count in threads.items()}
    cancels: dict[int, threading.Event] = {}
    queued: dict[int, partial[Any]] = {}
    sending = threading.Lock()

    def send(*message: object) -> None:
        with sending, suppress(OSError):
            pipe.send(message)

    def run(number: int) -> None:
        if not (call := queued.pop(number, None)):
            return
        progress = partial(send, number, "progress")
        try:
            real = {Supplied.CANCEL: cancels[number], Supplied.PROGRESS: progress}
            send(number, "result", _called(call, real))
        except (HarpError, UnavailableError) as error:
            send(number, "error", error)
        except Exception:
            send(number, "error", RuntimeError(traceback.format_exc()))
        finally:
            del cancels[number]

    def accept(number: int, lane: str | None, call: Any = None) -> None:
        """A number with no lane cancels that job."""
        if lane:
            cancels[number], queued[number] = threading.Event(), call
            lanes[lane].submit(run, number)
        elif queued.pop(number, None):  # Cancelled before it began.
            del cancels[number]
            send(number, "result", None)
        elif cancel := cancels.get(number):
            cancel.set()

    try:
        while True:
            accept(*pipe.recv())
    except (EOFError, OSError):
        os._exit(0)  # The server has gone, however it ended, and nobody awaits an answer.


def _called(call: partial[Any], real: Mapping[Supplied, object]) -> object:
    def filled(value: object) -> object:
        return real[value] if isinstance(value, Supplied) else value

    keywords = {name: filled(value) for name, value in call.keywords.items()}
    return call.func(*map(filled, call.args), **keywords)
