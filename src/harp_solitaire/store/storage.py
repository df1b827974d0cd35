"""A player's games in SQL: the storage that `play` asks for."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, tuple_, update

from ..play.clock import DAY_MS, now_ms
from ..play.storage.protocol import Row, Summary
from .database import insert_new
from .errors import DamagedError
from .players import Player
from .tables import games, players, requests

# SQLite keeps no checksums. When the last page of a long row is zeroed, only its text shows it.
LONG_COLUMNS = "position", "line", "checkpoints", "undone", "turns"
ZEROED = "part of a game has been overwritten with zeros"

_REQUEST_DAYS = 30

# A move's statements are built once: building them would take longer than running them.
_THEIRS = games.c.player == bindparam("owner")
_THE_GAME = _THEIRS & (games.c.id == bindparam("game_id"))
_GET = select(games).where(_THE_GAME)
_LOCK = _GET.with_for_update()
_UPDATE = update(games).where(_THE_GAME)
_APPLIED = select(requests.c.game).filter_by(game=bindparam("game"), digest=bindparam("digest"))
_SUMMARIES = select(*(games.c[name] for name in Summary._fields)).where(_THEIRS)
_THE_PLAYER = players.c.id == bindparam("owner")
# FOR NO KEY UPDATE: a full lock would deadlock with a move that adds a game for this player.
_LOCK_PLAYER = select(players.c.current_game).where(_THE_PLAYER).with_for_update(key_share=True)


class SqlStorage:
    def __init__(self, db: Connection, player: Player, most_games: int) -> None:
        self.current, self.most_games = player.current_game, most_games
        self._db, self._owner = db, {"owner": player.id}
        self._keys: dict[str, int] = {}

    def set_current(self, game_id: str) -> None:
        self._change_player(current_game=game_id)
        self.current = game_id

    def lock(self) -> None:
        self.current = self._db.scalar(_LOCK_PLAYER, self._owner)

    def settings(self) -> dict[str, Any]:
        stored = self._db.scalar(select(players.c.settings).where(_THE_PLAYER), self._owner)
        return dict(json.loads(stored or "{}"))

    def set_settings(self, settings: Mapping[str, Any]) -> None:
        self._change_player(settings=json.dumps(settings))

    def progress(self) -> str:
        text = self._db.scalar(select(players.c.progress).where(_THE_PLAYER), self._owner) or ""
        if "\0" in text:
            raise DamagedError("a player's progress has been overwritten with zeros")
        return text

    def set_progress(self, text: str) -> None:
        self._change_player(progress=text)

    def get(self, game_id: str, *, lock: bool = False) -> Row | None:
        found = self._db.execute(_LOCK if lock else _GET, {**self._owner, "game_id": game_id})
        return self._row(row._asdict()) if (row := found.first()) else None

    def insert(self, rows: Sequence[Row]) -> None:
        if rows:
            owned = [{**row, "player": self._owner["owner"]} for row in rows]
            self._db.execute(insert(games), owned)

    def update(self, game_id: str, changes: Row) -> None:
        self._db.execute(_UPDATE, {**self._owner, "game_id": game_id, **changes})

    def count(self) -> int:
        return self._db.scalar(select(func.count()).where(_THEIRS), self._owner) or 0

    def delete_unplayed(self) -> int:
        unplayed = delete(games).where(_THEIRS, games.c.played_at.is_(None))
        return self._db.execute(unplayed, self._owner).rowcount

    def rows(self) -> Iterator[Row]:
        query = select(games).where(_THEIRS).order_by(games.c.key)
        for row in self._db.execute(query.execution_options(yield_per=200), self._owner):
            yield self._row(row._asdict())

    def summaries(self, **fields: object) -> Sequence[Summary]:
        query = _SUMMARIES.order_by(games.c.key)
        for name, value in fields.items():
            column = games.c[name]
            query = query.where(column.in_(value) if isinstance(value, list) else column == value)
        return [*map(Summary._make, self._db.execute(query, self._owner))]

    def last_played(
        self, game: str | None, before: tuple[int, str] | None, limit: int
    ) -> Sequence[Summary]:
        query = _SUMMARIES.where(games.c.played_at.is_not(None))
        if game:
            query = query.where(games.c.game == game)
        if before:
            query = query.where(tuple_(games.c.played_at, games.c.id) < before)
        query = query.order_by(games.c.played_at.desc(), games.c.id.desc()).limit(limit)
        return [*map(Summary._make, self._db.execute(query, self._owner))]

    def add_request(self, game_id: str, request_id: str) -> bool:
        request = self._request(game_id, request_id)
        return self._db.execute(insert_new(self._db, requests), request).rowcount == 1

    def has_request(self, game_id: str, request_id: str) -> bool:
        return self._db.scalar(_APPLIED, self._request(game_id, request_id)) is not None

    def _request(self, game_id: str, request_id: str) -> dict[str, int]:
        digest = hashlib.blake2b(request_id.encode(errors="surrogatepass"), digest_size=8).digest()
        return {"game": self._keys[game_id], "digest": int.from_bytes(digest, signed=True)}

    def _row(self, columns: dict[str, Any]) -> Row:
        self._keys[columns["id"]] = columns["key"]
        return row_of(columns)

    def _change_player(self, **values: object) -> None:
        self._db.execute(update(players).where(_THE_PLAYER), {**self._owner, **values})


def row_of(columns: dict[str, Any]) -> Row:
    del columns["key"], columns["player"]
    if any("\0" in columns[name] for name in LONG_COLUMNS):
        raise DamagedError(ZEROED)
    return columns


def with_old_requests(db: Connection) -> list[int]:
    """The games whose request ids are so old that no client can still be repeating them."""
    old = func.coalesce(games.c.played_at, games.c.created_at) < now_ms() - _REQUEST_DAYS * DAY_MS
    return [*db.scalars(select(games.c.key).where(games.c.key.in_(select(requests.c.game)), old))]


def forget_requests(db: Connection, keys: list[int]) -> None:
    db.execute(delete(requests).where(requests.c.game.in_(keys)))
