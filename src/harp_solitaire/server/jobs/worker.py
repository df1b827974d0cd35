"""The second process. Its threads run the jobs that arrive down a pipe."""

import io
import os
import signal
import threading
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from typing import Any, Literal, NamedTuple

from ...api.host import Upload
from ...engine import HarpError
from ...store.errors import UnavailableError
from .giving_way import GivingWay, Traffic
from .pipe import Kind, fault, receive, send
from .uploads import RemoteFile

Lane = Literal["quick", "advice", "search", "review", "result", "files", "warm-up"]
"""Each lane has its own threads and queue, so that no kind of job waits behind a longer kind."""

_GIVE_WAY: tuple[Lane, ...] = ("review", "result", "files", "warm-up")


class Supplied(Enum):
    """Stands for an argument that cannot cross the pipe. This process puts in the real one."""

    CANCEL = auto()
    PROGRESS = auto()
    UPLOAD = auto()


class _Job(NamedTuple):
    cancel: threading.Event
    upload: RemoteFile


def work(pipe: Any, threads: Mapping[Lane, int], niceness: int, patience: float) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to act on.
    if hasattr(os, "nice"):
        os.nice(niceness)
    worker = _Worker(pipe, threads, patience)
    try:
        while True:
            worker.accept(*receive(pipe))
    except (EOFError, OSError):
        os._exit(0)  # The server has gone, however it ended, and nobody awaits an answer.


class _Worker:
    def __init__(self, pipe: Any, threads: Mapping[Lane, int], patience: float) -> None:
        self._pipe, self._patience = pipe, patience
        self._lanes = {lane: ThreadPoolExecutor(count) for lane, count in threads.items()}
        self._jobs: dict[int, _Job] = {}
        self._queued: dict[int, partial[Any]] = {}
        self._traffic = Traffic()
        self._sending = threading.Lock()

    def accept(self, number: int, kind: Kind, value: Any) -> None:
        if kind == "job":
            self._queue(number, *value)
        elif kind == "error":  # The job could not cross the pipe.
            self._send(number, "error", value)
        elif job := self._jobs.get(number):
            if kind == "part":
                job.upload.parts.put(value)
            elif self._queued.pop(number, None):  # Cancelled before it began.
                self._end(number, "result", None)
            else:
                job.cancel.set()

    def _queue(self, number: int, lane: Lane, call: partial[Any]) -> None:
        if lane in _GIVE_WAY:
            cancel: threading.Event = GivingWay(self._traffic, self._patience)
        else:
            cancel = threading.Event()
            self._traffic.add(number)
        self._jobs[number] = _Job(cancel, RemoteFile(partial(self._send, number, "read")))
        self._queued[number] = call
        self._lanes[lane].submit(self._run, number)

    def _run(self, number: int) -> None:
        if not (call := self._queued.pop(number, None)):
            return
        job = self._jobs[number]
        real = {
            Supplied.CANCEL: job.cancel,
            Supplied.PROGRESS: partial(self._send, number, "progress"),
            Supplied.UPLOAD: Upload(io.BufferedReader(job.upload)),
        }
        try:
            self._end(number, "result", _called(call, real))
        except (HarpError, UnavailableError) as error:
            self._end(number, "error", error)
        except Exception:
            self._end(number, "error", fault())

    def _end(self, number: int, kind: Kind, value: object) -> None:
        self._send(number, kind, value)
        del self._jobs[number]
        self._traffic.discard(number)

    def _send(self, number: int, kind: Kind, value: object) -> None:
        with self._sending, suppress(OSError):
            send(self._pipe, number, kind, value)


def _called(call: partial[Any], real: Mapping[Supplied, object]) -> object:
    def filled(value: object) -> object:
        return real[value] if isinstance(value, Supplied) else value

    keywords = {name: filled(value) for name, value in call.keywords.items()}
    return call.func(*map(filled, call.args), **keywords)
