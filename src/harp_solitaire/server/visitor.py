"""What every route works with: the running site, and the visitor who is asking."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Request
from sqlalchemy import Connection
from starlette.concurrency import run_in_threadpool

from ..play.saved import SavedGame
from ..store import games, players
from ..store.database import Database
from ..store.players import NOBODY, Player
from .errors import RefusedError
from .jobs.pool import Lane, Pool
from .rate_limit import Rates, household
from .settings import Settings

T = TypeVar("T")

PLAYER_COOKIE = "harp_player"
_COOKIE_SECONDS = 400 * 86_400  # The most that browsers allow. Each visit renews it.


@dataclass(frozen=True, slots=True)
class Site:
    settings: Settings
    database: Database
    pool: Pool
    rates: Rates
    hosted: bool
    lan_key: str | None


def set_cookie(request: Request, name: str, value: str) -> None:
    """Have the answer carry a cookie, or with no value remove it. The guard adds the header."""
    secure = "; Secure" if request.scope["scheme"] == "https" else ""
    seconds = _COOKIE_SECONDS if value else 0
    request.state.cookie = (
        f"{name}={value}; Max-Age={seconds}; Path=/; HttpOnly; SameSite=Lax{secure}"
    )


class Visitor:
    """The way to the database for a route: each transaction comes with its player."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.site: Site = request.app.state.site
        self.token = request.cookies.get(PLAYER_COOKIE, "") if self.site.hosted else ""
        self._known: Player | None = None

    @property
    def address(self) -> str:
        return self.request.client.host if self.request.client else ""

    @property
    def name(self) -> str:
        """Whose share of the pool a job takes. A cookie counts only once it is seen to be real."""
        return (self._known.id if self._known else "") or household(self.address)

    @contextmanager
    def reading(self) -> Iterator[tuple[Connection, Player]]:
        with self.site.database.reading() as db:
            yield db, self._player(db)

    @contextmanager
    def writing(self, *, enrol: bool = False) -> Iterator[tuple[Connection, Player]]:
        """With `enrol`, a newcomer becomes a player, if the transaction succeeds."""
        token = None
        with self.site.database.writing() as db:
            player = self._player(db)
            if player is NOBODY and enrol:
                if self.site.hosted:
                    self.site.rates.admit_newcomer(self.address)
                    player = players.create(db)
                    token = players.new_token(db, player)
                else:
                    player = players.create(db, players.LOCAL)
            elif players.is_due_a_visit(player):
                players.note_visit(db, player)
                token = self.token
            yield db, player
        if token:
            self.keep_token(token)

    def charge(self, cost: int) -> None:
        """Count a costly request as several."""
        if self.site.hosted:
            self.site.rates.admit(self.address, self.token, cost)

    def player(self) -> Player:
        with self.reading() as (_, player):
            return player

    def load(self, game_id: str, revision: int | None = None) -> SavedGame:
        with self.reading() as (db, player):
            return games.load(db, player, game_id, revision)

    async def job(
        self,
        lane: Lane,
        task: Callable[..., T],
        *arguments: object,
        about: SavedGame | None = None,
    ) -> T:
        """Run a task in the pool, for as long as the visitor waits for it."""
        if self.token and self._known is None:
            await run_in_threadpool(self.player)
        run = self.site.pool.run(lane, task, *arguments, owner=self.name, about=about)
        working, leaving = asyncio.create_task(run), asyncio.create_task(self._leaves())
        try:
            await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not working.done():
                raise RefusedError(499, "gone", "The request was withdrawn.")
            return working.result()
        finally:
            working.cancel()
            leaving.cancel()

    async def _leaves(self) -> None:
        while (await self.request.receive())["type"] != "http.disconnect":
            pass

    def keep_token(self, token: str) -> None:
        self.token = token
        set_cookie(self.request, PLAYER_COOKIE, token)

    def _player(self, db: Connection) -> Player:
        if self.site.hosted:
            self._known = players.holding(db, self.token) if self.token else NOBODY
        else:
            self._known = players.local(db)
        return self._known


async def _visitor(request: Request) -> Visitor:
    return Visitor(request)


Visiting = Annotated[Visitor, Depends(_visitor)]
