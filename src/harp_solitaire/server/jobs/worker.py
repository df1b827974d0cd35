"""The second process. Its threads run the jobs that arrive down a pipe."""

import os
import signal
import threading
import traceback
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ...engine import HarpError
from ...store.errors import UnavailableError


@dataclass(frozen=True, slots=True)
class Job:
    """The first argument of every task."""

    progress: Callable[[float], None]
    cancel: threading.Event = field(default_factory=threading.Event)


def work(pipe: Any, threads: Mapping[str, int], niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to act on.
    if hasattr(os, "nice"):
        os.nice(niceness)
    lanes = {lane: ThreadPoolExecutor(count) for lane, count in threads.items()}
    jobs: dict[int, Job] = {}
    queued: dict[int, tuple[Any, ...]] = {}
    sending = threading.Lock()

    def send(*message: object) -> None:
        with sending, suppress(OSError):
            pipe.send(message)

    def run(number: int) -> None:
        if not (call := queued.pop(number, None)):
            return
        task, arguments = call
        try:
            send(number, "result", task(jobs[number], *arguments))
        except (HarpError, UnavailableError) as error:
            send(number, "error", error)
        except Exception:
            send(number, "error", RuntimeError(traceback.format_exc()))
        finally:
            del jobs[number]

    def accept(number: int, lane: str | None, *call: Any) -> None:
        if lane:
            jobs[number] = Job(lambda share: send(number, "progress", share))
            queued[number] = call
            lanes[lane].submit(run, number)
        elif queued.pop(number, None):  # Cancelled before it began.
            del jobs[number]
            send(number, "result", None)
        elif job := jobs.get(number):
            job.cancel.set()

    try:
        while True:
            accept(*pipe.recv())
    except (EOFError, OSError):
        os._exit(0)  # The server has gone, however it ended, and nobody awaits an answer.
