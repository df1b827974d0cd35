"""A copy in memory of what the browser's IndexedDB holds. The worker keeps the two in step."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Self

from ...play.games import own_games, wire
from ...play.puzzles import progress
from ...play.storage.memory import MemoryStorage
from ...play.storage.protocol import Row

MOST_GAMES = 20_000
_REQUESTS_KEPT = 500
"""A request is repeated only if the tab closed just as it was saved, so the latest are enough."""
_LATER_FIELDS: Row = {"corrections": None, "performance": None}
"""For the rows that a release stored before there were these."""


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
        """Take in what is stored: everything at first, and later what other tabs have written.

        What the browser has yet to store stays, except in a game that another tab has changed.
        """
        read, was = json.loads(profile), self._stored_profile
        loaded = {row["id"]: _LATER_FIELDS | row for row in map(json.loads, rows)}
        self._games.update(loaded)
        self._stored.update(loaded)
        known = {*was["requests"], *read["requests"]}
        unstored = (r for r in self._recent if r not in known and r.split()[0] not in loaded)
        self._recent = (*read["requests"], *unstored)
        self._settings = _with_changes(read["settings"], was["settings"], self._settings)
        if self.current == was["current"]:
            self.current = read["current"]
        self._stored_profile = {key: read[key] for key in was} | {
            "requests": tuple(read["requests"])
        }
        own_progress = self._progress != self._stored_progress and progress.load(self)
        self._progress = self._stored_progress = read.get("progress", "")
        if own_progress:
            progress.add(self, own_progress)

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
        puzzles = {} if self._progress == self._stored_progress else {"progress": self._progress}
        if not (replace or changed or puzzles) and self._profile() == self._stored_profile:
            return None
        # The page shows this game at its next visit, before Python has started.
        table = wire.whole(self, own_games.load(self, self.current)) if self.current else None
        profile = {"profile": self._profile(), "table": table, **puzzles}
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


def _with_changes(
    theirs: dict[str, Any], before: dict[str, Any], after: dict[str, Any]
) -> dict[str, Any]:
    """Their settings, with whatever changed between `before` and `after`."""
    kept = {name: value for name, value in theirs.items() if name in after or name not in before}
    return kept | {name: value for name, value in after.items() if value != before.get(name)}
