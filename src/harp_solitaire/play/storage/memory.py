"""Storage in memory."""

import heapq
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from operator import itemgetter
from typing import Any, Self

from .protocol import Row, Summary

_summary = itemgetter(*Summary._fields)


class MemoryStorage:
    """One player's data, for one thread. A row is replaced, never changed in place."""

    def __init__(self, most_games: int = 1_000_000) -> None:
        self.most_games = most_games
        self.current: str | None = None
        self._settings: dict[str, Any] = {}
        self._progress = ""
        self._games: dict[str, Row] = {}
        self._requests: dict[str, frozenset[str]] = {}

    @contextmanager
    def transaction(self) -> Iterator[Self]:
        before = self.current, self._settings, dict(self._games), dict(self._requests)
        progress = self._progress
        try:
            yield self
        except BaseException:
            self.current, self._settings, self._games, self._requests = before
            self._progress = progress
            raise

    def set_current(self, game_id: str) -> None:
        self.current = game_id

    def lock(self) -> None:
        """There is no other writer."""

    def settings(self) -> dict[str, Any]:
        return dict(self._settings)

    def set_settings(self, settings: Mapping[str, Any]) -> None:
        self._settings = dict(settings)

    def progress(self) -> str:
        return self._progress

    def set_progress(self, text: str) -> None:
        self._progress = text

    def get(self, game_id: str, *, lock: bool = False) -> Row | None:
        return self._games.get(game_id)

    def insert(self, rows: Sequence[Row]) -> None:
        self._games.update((row["id"], row) for row in rows)

    def update(self, game_id: str, changes: Row) -> None:
        self._games[game_id] = self._games[game_id] | changes

    def count(self) -> int:
        return len(self._games)

    def delete_unplayed(self) -> int:
        unplayed = self.summaries(played_at=None)
        for game in unplayed:
            del self._games[game.id]
            self._requests.pop(game.id, None)
        return len(unplayed)

    def rows(self) -> Iterator[Row]:
        return iter(self._games.values())

    def summaries(self, **fields: object) -> Sequence[Summary]:
        rows = [*self._games.values()]
        for name, value in fields.items():
            wanted = value if isinstance(value, list) else [value]
            rows = [row for row in rows if row[name] in wanted]
        return [Summary(*_summary(row)) for row in rows]

    def last_played(
        self, game: str | None, before: tuple[int, str] | None, limit: int
    ) -> Sequence[Summary]:
        place = itemgetter("played_at", "id")
        rows = (
            row
            for row in self._games.values()
            if row["played_at"] is not None
            and game in (None, row["game"])
            and (before is None or place(row) < before)
        )
        return [Summary(*_summary(row)) for row in heapq.nlargest(limit, rows, key=place)]

    def add_request(self, game_id: str, request_id: str) -> bool:
        applied = self._requests.get(game_id, frozenset())
        self._requests[game_id] = applied | {request_id}
        return request_id not in applied

    def has_request(self, game_id: str, request_id: str) -> bool:
        return request_id in self._requests.get(game_id, ())
