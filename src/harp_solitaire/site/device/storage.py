"""A copy in memory of what the browser's IndexedDB holds. The worker keeps the two in step."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Self

from ...play.games import own_games, wire
from ...play.storage.memory import MemoryStorage
from ...play.storage.protocol import Row

MOST_GAMES = 20_000
_REQUESTS_KEPT = 500
"""A request is repeated only if the tab closed just as it was saved, so the latest are enough."""


class DeviceStorage(MemoryStorage):
    def __init__(self) -> None:
        super().__init__(MOST_GAMES)
        self._recent: tuple[str, ...] = ()
        self._stored: dict[str, Row] = {}
        self._stored_profile, self._stored_progress = self._profile(), ""

    @contextmanager
    def transaction(self) -> Iterator[Self]:
        recent = self._recent
        try:
            with super().transaction():
                yield self
        except BaseException:
            self._recent = recent
            raise

    def load(self, profile: str, rows: Iterable[str]) -> None:
        """Take in what is stored: everything at first, and later what other tabs have written."""
        read = json.loads(profile)
        self.current, self._settings = read["current"], read["settings"]
        self._recent = tuple(read["requests"])
        self._stored_profile = self._profile()
        self._progress = self._stored_progress = read.get("progress", "")
        for text in rows:
            row = json.loads(text)
            self._games[row["id"]] = self._stored[row["id"]] = row

    def changes(self) -> dict[str, Any] | None:
        """What must be written to IndexedDB. After a deletion, all its games are replaced."""
        replace = not self._stored.keys() <= self._games.keys()
        changed = [
            {
                "id": row["id"],
                "order": order,
                "deal": f"{row['game']}/{row['deal']}",
                "row": json.dumps(row),
            }
            for order, row in enumerate(self._games.values())
            if replace or row is not self._stored.get(row["id"])
        ]
        # Progress is long and seldom changes, so it is not written with every move.
        progress = {} if self._progress == self._stored_progress else {"progress": self._progress}
        if not (replace or changed or progress) and self._profile() == self._stored_profile:
            return None
        # The page shows this game at its next visit, before Python has started.
        table = wire.whole(self, own_games.load(self, self.current)) if self.current else None
        profile = {"profile": self._profile(), "table": table, **progress}
        return {"replace": replace, "games": changed, **profile}

    def mark_stored(self) -> None:
        self._stored, self._stored_profile = dict(self._games), self._profile()
        self._stored_progress = self._progress

    def clear(self) -> None:
        self.current, self._settings, self._games, self._recent = None, {}, {}, ()
        self._progress = ""

    def add_request(self, game_id: str, request_id: str) -> bool:
        if self.has_request(game_id, request_id):
            return False
        self._recent = (*self._recent, f"{game_id} {request_id}")[-_REQUESTS_KEPT:]
        return True

    def has_request(self, game_id: str, request_id: str) -> bool:
        return f"{game_id} {request_id}" in self._recent

    def _profile(self) -> dict[str, Any]:
        return {"current": self.current, "settings": self._settings, "requests": self._recent}
