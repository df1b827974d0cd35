"""The player's own device, as the host of an operation.

An operation runs straight through here, with no event loop. It pauses once, just before it writes,
so that the worker can open a transaction in IndexedDB.
"""

import math
import threading
import types
from collections.abc import Callable, Generator
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from ...play.assistance import Progress
from ...play.games.saved import SavedGame
from ...play.storage.protocol import Storage
from ...play.transfer import exports
from .storage import DeviceStorage

P = ParamSpec("P")
T = TypeVar("T")


class DeviceHost:
    search_seconds = 5
    brief_seconds = math.inf  # There are no other players.
    solver_is_ready = True

    def __init__(
        self,
        storage: DeviceStorage,
        cancelled: Callable[[], bool],
        progress: Progress,
    ) -> None:
        self._storage = storage
        self.most_games = storage.most_games
        self.cancel = as_event(cancelled)
        self.progress = progress

    async def read(
        self, work: Callable[Concatenate[Storage, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return work(self._storage, *args, **kwargs)

    async def write(
        self, work: Callable[Concatenate[Storage, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        await _pause()
        with self._storage.transaction():
            return work(self._storage, *args, **kwargs)

    async def run(self, task: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return task(*args, **kwargs)

    run_long = run

    async def wait_for_solver(self) -> None:
        """The site's build compiled it."""

    def watch(self, game: SavedGame) -> None:
        """The page stops a search before it sends a move."""

    def moved_on(self, game: SavedGame) -> None:
        """No other work can be running."""

    async def greet(self) -> dict[str, Any]:
        """The page adds the version and the contact, which the build wrote down."""
        return {"hosted": False, "abilities": ["public_links"]}

    async def export(self) -> exports.File:
        return exports.export(self._storage)

    async def delete_player(self) -> None:
        await self.write(lambda _: self._storage.clear())

    async def link_device(self) -> None:
        return None


def as_event(cancelled: Callable[[], bool]) -> threading.Event:
    """A worker has one thread, so nothing could set a real Event during a search."""
    return cast(threading.Event, types.SimpleNamespace(is_set=cancelled))


@types.coroutine
def _pause() -> Generator[None, None, None]:
    yield
