"""What the worker calls. Answers cross as text, so JavaScript has no Python object to free."""

import json
import re
import threading
from collections.abc import Callable, Iterable
from typing import Any, cast
from urllib.parse import parse_qsl, urlsplit

from ...play.errors import CODES
from .routes import ROUTES, Finish, Request
from .storage import DeviceStorage


class _Cancel:
    """Stands in for a threading.Event, since a worker has only one thread."""

    def __init__(self, is_set: Callable[[], bool]) -> None:
        self.is_set = is_set


class Host:
    """Takes one request at a time: `prepare`, then `finish` within a write transaction."""

    def __init__(self) -> None:
        self._storage = DeviceStorage()
        self._finish: Finish = dict

    def forget(self) -> None:
        """Another tab has deleted games, so everything must be loaded again."""
        self._storage.clear()
        self._storage.mark_stored()

    def load(self, profile: str, rows: Iterable[str]) -> None:
        self._storage.load(profile, rows)

    def prepare(
        self,
        method: str,
        address: str,
        body: Any,
        cancelled: Callable[[], bool],
        progress: Callable[[float], None],
    ) -> None:
        """Do a request's slow work. It changes nothing, so a cancelled one is simply dropped.

        `body` is a JavaScript Uint8Array.
        """
        parts = urlsplit(address)
        named = re.fullmatch(r"/games/([^/]*)(.*)", parts.path)
        route = ROUTES[f"{method} /games/{{id}}{named[2]}" if named else f"{method} {parts.path}"]
        cancel = cast(threading.Event, _Cancel(cancelled))
        query = dict(parse_qsl(parts.query))
        game_id = named[1] if named else ""
        request = Request(self._storage, game_id, query, body.to_bytes(), cancel, progress)
        try:
            self._finish = route(request)
        except tuple(CODES) as error:
            self._finish = _raising(error)

    def finish(self) -> str:
        """The status, a space, and the body of the answer."""
        finish, self._finish = self._finish, dict
        try:
            with self._storage.transaction():
                answer = finish()
        except tuple(CODES) as error:
            status, code = next(CODES[kind] for kind in CODES if isinstance(error, kind))
            return f"{status} {json.dumps({'detail': str(error), 'code': code})}"
        return f"200 {answer if isinstance(answer, str) else json.dumps(answer)}"

    def changes(self) -> str:
        return json.dumps(self._storage.changes())

    def mark_stored(self) -> None:
        self._storage.mark_stored()


def _raising(error: Exception) -> Finish:
    def finish() -> None:
        raise error

    return finish
