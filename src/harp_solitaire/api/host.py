"""What an operation can ask of its host, which is a server or the player's own device."""

import io
import threading
from collections.abc import Callable
from typing import Any, BinaryIO, Concatenate, NamedTuple, ParamSpec, Protocol, TypeVar

from ..play.assistance import Progress
from ..play.games.saved import SavedGame
from ..play.storage.protocol import Storage
from ..play.transfer.exports import File

P = ParamSpec("P")
T = TypeVar("T")


class Upload(NamedTuple):
    """A request's body that may be too large for a server to hold in memory."""

    source: BinaryIO | bytes

    def open(self) -> BinaryIO:
        return io.BytesIO(self.source) if isinstance(self.source, bytes) else self.source


class Host(Protocol):
    """A host as one request of one player sees it.

    An operation reads, then does its slow work, and writes last, so that dropping it halfway
    changes nothing. It awaits only these methods, because a device has no event loop.
    """

    @property
    def search_seconds(self) -> float: ...

    @property
    def brief_seconds(self) -> float:
        """For how long a search may go on in `run` without holding up other players' advice."""

    @property
    def most_games(self) -> int: ...

    @property
    def cancel(self) -> threading.Event:
        """An argument for `run`. It is set once the answer is no longer wanted."""

    @property
    def progress(self) -> Progress:
        """An argument for `run`. It tells the client how far the work has come."""

    async def read(
        self, work: Callable[Concatenate[Storage, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call `work` on the player's data, which it must not change."""

    async def write(
        self, work: Callable[Concatenate[Storage, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call `work` on the player's data, in a transaction that an error rolls back."""

    async def run(self, task: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Do slow work. A server pickles `task` and its arguments, for another process."""

    async def run_long(self, task: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """As `run`, for a search that has outlasted `brief_seconds`."""

    @property
    def solver_is_ready(self) -> bool:
        """False while a server is still compiling the solver and the coach."""

    async def wait_for_solver(self) -> None:
        """Return once the solver and the coach can be used, or refuse the request."""

    def watch(self, game: SavedGame) -> None:
        """This request's slow work is about this game, so a later move may stop it."""

    def moved_on(self, game: SavedGame) -> None:
        """Slow work about an earlier revision of this game is no longer wanted."""

    async def greet(self) -> dict[str, Any]:
        """Note the player's visit, and say what this host is and can do."""

    async def export(self) -> File: ...

    async def delete_player(self) -> None: ...

    async def link_device(self) -> str | None:
        """A link that makes another browser this player. None if this host has no such links."""
