"""A server, as the host of an operation. Reads and writes run in threads, and slow work in jobs."""

import asyncio
import threading
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from starlette.concurrency import run_in_threadpool

from ..api.answers import with_message_data
from ..api.operation import Operation
from ..api.refusals import RefusedError
from ..messages import Message
from ..play.assistance import Progress
from ..play.games.saved import SavedGame
from ..play.storage.protocol import Storage
from ..play.transfer.exports import File
from ..store import players
from ..store.errors import UnavailableError
from .exporting import export
from .jobs.worker import Lane, Supplied
from .visitor import Visitor

P = ParamSpec("P")
T = TypeVar("T")

VERSION = version("harp-solitaire")


class ServerHost:
    brief_seconds = 1.0
    cancel = cast(threading.Event, Supplied.CANCEL)

    def __init__(
        self, visitor: Visitor, operation: Operation, arguments: Mapping[str, Any]
    ) -> None:
        self._visitor, self._app = visitor, visitor.app
        self._operation, self._arguments = operation, arguments
        self._watched: SavedGame | None = None
        self.progress = cast(Progress, Supplied.PROGRESS)
        self.search_seconds = self._app.settings.solver_seconds
        self.most_games = self._app.settings.max_games
        self.lines: asyncio.Queue[dict[str, Any] | Exception] = asyncio.Queue()
        """What a streamed answer has yet to send."""

    async def read(
        self, work: Callable[Concatenate[Storage, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def read() -> T:
            with self._visitor.reading() as storage:
                return work(storage, *args, **kwargs)

        return await run_in_threadpool(read)

    async def write(
        self, work: Callable[Concatenate[Storage, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        assert self._operation.writes, "The table must say that this operation writes."

        def write() -> T:
            with self._visitor.writing(enrol=self._operation.enrols) as storage:
                return work(storage, *args, **kwargs)

        return await run_in_threadpool(write)

    async def run(self, task: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run_in(self._lane(), partial(task, *args, **kwargs))

    async def run_long(self, task: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run_in("search", partial(task, *args, **kwargs))

    async def _run_in(self, lane: Lane, call: partial[T]) -> T:
        pool, owner = self._app.pool, await self._visitor.identify()
        if not self._operation.streams:
            upload = getattr(self._visitor.request.state, "upload", None)
            job = pool.run(lane, call, owner=owner, about=self._watched, upload=upload)
            return await self._while_awaited(job)
        pool.check_room(lane, owner)  # The first line sends the status, so this must come before.
        self._report({"progress": 0})
        return await pool.run(lane, call, owner=owner, about=self._watched, progress=self._report)

    @property
    def solver_is_ready(self) -> bool:
        return self._app.pool.is_ready

    async def wait_for_solver(self) -> None:
        await self._app.pool.ready()

    def watch(self, game: SavedGame) -> None:
        self._watched = game

    def moved_on(self, game: SavedGame) -> None:
        self._app.pool.moved_on(self._visitor.name, game)

    async def greet(self) -> dict[str, Any]:
        def note_visit() -> None:
            if players.is_due_a_visit(self._visitor.player()):
                with suppress(UnavailableError), self._visitor.writing():
                    pass  # Any write notes the visit, and renews the cookie.

        await run_in_threadpool(note_visit)
        return {
            "version": VERSION,
            "contact": self._app.settings.contact,
            "hosted": self._app.hosted,
            "abilities": ["link_device", "public_links"] if self._app.hosted else [],
        }

    async def export(self) -> File:
        player = await run_in_threadpool(self._visitor.player)
        file = await self.run(export, self._app.settings.database, player)
        if file.unreadable:
            self._app.database.damaged = True
        return file

    async def delete_player(self) -> None:
        def delete() -> None:
            with self._visitor.transaction() as (db, player):
                players.forget(db, player)

        await run_in_threadpool(delete)
        if self._visitor.token:
            self._visitor.keep_token("")

    async def link_device(self) -> str | None:
        def link() -> str:
            with self._visitor.transaction(enrol=True) as (db, player):
                key = players.new_token(db, player, "link")
            return f"{self._visitor.request.base_url}join?key={key}"

        return await run_in_threadpool(link) if self._app.hosted else None

    def _lane(self) -> Lane:
        if self._operation.whole_profile:
            return "files"
        return self._operation.queue if self._operation.searches_for(self._arguments) else "quick"

    def _report(self, line: dict[str, Any]) -> None:
        self.lines.put_nowait(with_message_data(line))

    async def _while_awaited(self, job: Coroutine[Any, Any, T]) -> T:
        """The job is cancelled if the client hangs up."""
        working, leaving = asyncio.create_task(job), asyncio.create_task(self._visitor.leaves())
        try:
            await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not working.done():
                raise RefusedError(499, "gone", Message("server.withdrawn"))
            return working.result()
        finally:
            working.cancel()
            leaving.cancel()
