"""The server's end of the second process: bounded queues, cancelling, and starting it again."""

import asyncio
import itertools
import logging
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from threading import Thread
from typing import IO, Any, TypeVar

from ... import advice
from ...api.refusals import RefusedError
from ...messages import Message
from ...play.errors import StaleError
from ...play.games.saved import SavedGame
from ..settings import Settings
from .pipe import Kind, receive, send
from .uploads import part_of
from .worker import Lane, work

log = logging.getLogger(__name__)

T = TypeVar("T")

JOBS_PER_PLAYER = 4
_TIMEOUTS: dict[Lane, float | None] = {
    "quick": 20,
    "advice": 90,
    "search": 90,
    "review": 600,
    "result": 600,
    "files": 900,
    "warm-up": None,
}
"""In seconds, with the wait in the queue."""
_PATIENCE = 2.0
"""For how many seconds at a stretch a review or an import gives way."""
_WARMING_SECONDS = 4
"""Long enough to load compiled code from the cache. Compiling it takes much longer."""


@dataclass(slots=True)
class _Waiting:
    answer: asyncio.Future[Any]
    lane: Lane
    owner: str
    about: SavedGame | None
    progress: Callable[[Any], None] | None
    upload: IO[bytes] | None


class Pool:
    """Its methods are called on the event loop."""

    def __init__(self, settings: Settings, *, hosted: bool) -> None:
        self._threads: dict[Lane, int] = dict.fromkeys(("quick", "advice", "result", "files"), 2)
        self._threads["warm-up"] = 1
        # Only these lanes run the solver for seconds on end, which takes much memory.
        self._threads["search"] = self._threads["review"] = settings.solver_threads
        self._queue = settings.solver_queue
        self._hosted = hosted
        self._numbers = itertools.count()
        self._waiting: dict[int, _Waiting] = {}
        self._sender = ThreadPoolExecutor(1)  # A full pipe must not block the loop.
        self._pipe: Any = None
        self._process: Any = None
        self._warming: asyncio.Task[None] | None = None

    def warm_up(self) -> asyncio.Task[None]:
        if self._warming is None:
            self._warming = asyncio.create_task(self.run("warm-up", partial(advice.warm_up)))
            self._warming.add_done_callback(self._warmed)
        return self._warming

    @property
    def is_ready(self) -> bool:
        return self._warming is not None and self._warming.done()

    async def ready(self) -> None:
        """Returns once the solver can be used, or soon says why not."""
        warming = self.warm_up()
        if not warming.done():
            await asyncio.wait([warming], timeout=_WARMING_SECONDS)
        if not warming.done():
            detail = Message("server.solver_warming")
            raise RefusedError(503, "warming", detail)
        warming.result()

    def check_room(self, lane: Lane, owner: str) -> None:
        owners = [job.owner for job in self._waiting.values() if job.lane == lane]
        if self._hosted and owners.count(owner) >= JOBS_PER_PLAYER:
            raise RefusedError(429, "rate", Message("server.still_working"))
        if len(owners) >= self._queue:
            raise _busy()

    async def run(
        self,
        lane: Lane,
        call: partial[T],
        *,
        owner: str = "",
        about: SavedGame | None = None,
        progress: Callable[[Any], None] | None = None,
        upload: IO[bytes] | None = None,
    ) -> T:
        """Cancelling this cancels the job. So does a move in the game that it is `about`."""
        self.check_room(lane, owner)
        if self._pipe is None:
            self._start()
        number, pipe = next(self._numbers), self._pipe
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting[number] = _Waiting(answer, lane, owner, about, progress, upload)
        self._sender.submit(send, pipe, number, "job", (lane, call))
        try:
            return await asyncio.wait_for(answer, _TIMEOUTS[lane])
        except TimeoutError:
            raise _busy() from None
        finally:
            if number in self._waiting:  # It keeps its place until the process has let it go.
                self._sender.submit(send, pipe, number, "cancel")

    def moved_on(self, owner: str, game: SavedGame) -> None:
        for job in list(self._waiting.values()):
            asked = job.about if job.owner == owner else None
            if asked and asked.id == game.id and asked.revision < game.revision:
                _fail(job.answer, StaleError())

    def close(self) -> None:
        if self._warming:
            self._warming.cancel()
        if self._pipe:
            self._pipe = None
            self._process.kill()
            self._process.join()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        pipe, far_end = context.Pipe()
        arguments = far_end, self._threads, 10 if self._hosted else 0, _PATIENCE
        self._process = context.Process(target=work, args=arguments, daemon=True)
        self._process.start()
        far_end.close()
        self._pipe = pipe
        Thread(target=self._listen, args=(pipe, asyncio.get_running_loop()), daemon=True).start()

    def _listen(self, pipe: Any, loop: asyncio.AbstractEventLoop) -> None:
        with suppress(RuntimeError):  # The loop closes at shutdown.
            try:
                with suppress(EOFError, OSError):
                    while True:
                        loop.call_soon_threadsafe(self._deliver, *receive(pipe))
            finally:
                loop.call_soon_threadsafe(self._lost, pipe)

    def _deliver(self, number: int, kind: Kind, value: Any) -> None:
        job = self._waiting.get(number)
        if job is None:
            return
        if kind == "progress":
            if job.progress:
                job.progress(value)
            return
        if kind == "read" and (upload := job.upload):
            pipe = self._pipe
            self._sender.submit(lambda: send(pipe, number, "part", part_of(upload, *value)))
            return
        del self._waiting[number]
        if not job.answer.done():
            (job.answer.set_exception if kind == "error" else job.answer.set_result)(value)

    def _lost(self, pipe: Any) -> None:
        if pipe is self._pipe:
            log.error("The solver's process ended. The next job starts another.")
            self._pipe = self._warming = None
            self._process.kill()
            for job in self._waiting.values():
                _fail(job.answer, _busy())
            self._waiting.clear()

    def _warmed(self, warming: asyncio.Task[None]) -> None:
        if not warming.cancelled() and (error := warming.exception()):
            log.error("The solver could not start: %s", error)
            if warming is self._warming:
                self._warming = None


def _busy() -> RefusedError:
    return RefusedError(503, "busy", Message("server.solver_busy"), 2)


def _fail(answer: asyncio.Future[Any], error: Exception) -> None:
    if not answer.done():
        answer.set_exception(error)
