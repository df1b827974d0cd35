"""The visitor who is asking: which player they are, and the way to that player's data."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import Depends, Request
from sqlalchemy import Connection
from starlette.concurrency import run_in_threadpool

from ..play.storage.protocol import Storage
from ..store import players
from ..store.players import NOBODY, Player
from ..store.storage import SqlStorage
from .cookies import PLAYER_COOKIE, set_cookie
from .rate_limit import network_of
from .state import AppState


class Visitor:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.app: AppState = request.app.state.shared
        self.token = request.cookies.get(PLAYER_COOKIE, "") if self.app.hosted else ""
        self._known: Player | None = None

    @property
    def address(self) -> str:
        return self.request.client.host if self.request.client else ""

    @property
    def name(self) -> str:
        """The owner of this visitor's jobs: their player, or their network if they have none."""
        return (self._known.id if self._known else "") or network_of(self.address)

    @contextmanager
    def reading(self) -> Iterator[Storage]:
        with self.app.database.reading() as db:
            yield self.storage(db, self._player(db))

    @contextmanager
    def writing(self, *, enrol: bool = False) -> Iterator[Storage]:
        with self.transaction(enrol=enrol) as (db, player):
            yield self.storage(db, player)

    def storage(self, db: Connection, player: Player) -> Storage:
        return SqlStorage(db, player, self.app.settings.max_games)

    @contextmanager
    def transaction(self, *, enrol: bool = False) -> Iterator[tuple[Connection, Player]]:
        """With `enrol`, a newcomer becomes a player, if the transaction succeeds."""
        token = None
        with self.app.database.writing() as db:
            player = self._player(db)
            if player is NOBODY and enrol:
                if self.app.hosted:
                    self.app.rate_limits.admit_newcomer(self.address)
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
        if self.app.hosted:
            self.app.rate_limits.admit(self.address, self.token, cost)

    def player(self) -> Player:
        with self.app.database.reading() as db:
            return self._player(db)

    async def identify(self) -> str:
        """The `name`, once any cookie has been looked up."""
        if self.token and self._known is None:
            await run_in_threadpool(self.player)
        return self.name

    async def leaves(self) -> None:
        """Returns when the client hangs up."""
        while (await self.request.receive())["type"] != "http.disconnect":
            pass

    def keep_token(self, token: str) -> None:
        self.token = token
        set_cookie(self.request, PLAYER_COOKIE, token)

    def _player(self, db: Connection) -> Player:
        if self.app.hosted:
            self._known = players.holding(db, self.token) if self.token else NOBODY
        else:
            self._known = players.local(db)
        return self._known


async def _visitor(request: Request) -> Visitor:
    return Visitor(request)


Visiting = Annotated[Visitor, Depends(_visitor)]
