"""Where deals are played: in this process, in a pool of local ones, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, NamedTuple

from .errors import SurveyError


class Workers(NamedTuple):
    executor: Executor
    size: Callable[[], int]
    """How many deals can be played at once. A cluster's figure changes as workers come and go."""


class _ThisProcess(Executor):
    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


class _Pool(ProcessPoolExecutor):
    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        if sys.platform == "win32":
            return super().submit(fn, *args, **kwargs)
        # A new worker inherits this signal mask, so Ctrl-C cannot hit it while it starts.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return super().submit(fn, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers]:
    if jobs == 1:
        yield Workers(_ThisProcess(), lambda: 1)
        return
    # Forking is unsafe once Arrow or the progress bar has started a thread.
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    jobs = min(jobs, 61) if os.name == "nt" else jobs  # Windows can wait on no more.
    pool = _Pool(jobs, context, _tie_to_parent, (lifeline,))
    try:
        yield Workers(pool, lambda: jobs)
    except BrokenProcessPool:
        raise SurveyError("A worker process died. Run the command again.") from None
    finally:
        held_end.close()
        pool.shutdown(cancel_futures=True)
        lifeline.close()


def _tie_to_parent(lifeline: Any) -> None:
    """End this worker, even in mid-game, when its parent closes the pipe or is killed."""

    def watch() -> None:
        try:
            lifeline.recv()
        finally:
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
