"""What the worker calls. Answers cross as text, so JavaScript has no Python object to free."""

import json
import re
from collections.abc import Callable, Coroutine, Iterable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, unquote

from ...api.answers import with_message_data
from ...api.host import Upload
from ...api.operation import Operation
from ...api.refusals import REFUSALS, no_such_address, refusal, wrong_method
from ...api.table import OPERATIONS
from ...engine import RulesError, rules_for
from ...messages.languages import LANGUAGES
from ...page.links import Links
from ...play.games import own_games
from ...play.transfer.exports import File
from .host import DeviceHost, as_event
from .prefetching import Prefetcher
from .storage import DeviceStorage

_PATHS = [
    (re.compile(operation.path.format(game_id="(?P<game_id>[^/]+)")), operation)
    for operation in OPERATIONS
]


class Dispatcher:
    """Takes one request at a time: `prepare`, and then `finish` within a write transaction."""

    def __init__(self) -> None:
        self._storage = DeviceStorage()
        self._request: Coroutine[None, None, str] | None = None
        self._answer = ""
        self._prefetcher = Prefetcher()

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
        progress: Callable[[str], None],
    ) -> None:
        """Run a request as far as its write. A cancelled one is dropped, and has changed nothing.

        `body` is a JavaScript Uint8Array. `progress` is given each line ahead of the answer.
        """
        host = DeviceHost(
            self._storage, cancelled, lambda line: progress(json.dumps(with_message_data(line)))
        )
        self._request = _answer(host, method, address, body.to_bytes())
        self._resume()

    def finish(self) -> str:
        """The status, a space, and the body of the answer."""
        while self._request:
            self._resume()
        answer, self._answer = self._answer, ""
        return answer

    def changes(self) -> str:
        return json.dumps(self._storage.changes())

    def mark_stored(self) -> None:
        self._storage.mark_stored()

    def prefetch(self, game_id: str, cancelled: Callable[[], bool]) -> None:
        """See `prefetching`. Another tab may have deleted the game."""
        with suppress(*REFUSALS):
            game = own_games.load(self._storage, game_id).replayed()
            self._prefetcher.catch_up(game, as_event(cancelled))

    def reading_page(self, game: str, query: str, version: str, language: str) -> str:
        """A game's rules, or with no game the strategy guide.

        House rules are too many for the site to have files, and a browser stores only English ones.
        """
        from ...page import reading  # It imports Jinja, which is slow to load.

        # The page that asks makes these links whole, since it may be at another language's path.
        links = Links.in_site(version, language=language if language in LANGUAGES else "en")
        if not game:
            return reading.strategy_page(links)
        try:
            return reading.rules_page(rules_for(game, dict(parse_qsl(query))), links)
        except RulesError as error:
            return reading.no_rules_page(error.message, links)

    def _resume(self) -> None:
        request, self._request = self._request, None
        try:
            if request:
                request.send(None)
        except StopIteration as done:
            self._answer = done.value
        else:
            self._request = request


async def _answer(host: DeviceHost, method: str, address: str, body: bytes) -> str:
    path, _, query = address.partition("?")
    try:
        operation, game_id = _find(method, unquote(path))
        content = Upload(body) if operation.body_type is Upload else body
        answer = await operation.answer(host, operation.arguments(game_id, query, content))
    except REFUSALS as error:
        refused = refusal(error)
        return f"{refused.status} {json.dumps(refused.body())}\n"
    return f"200 {answer.text}" if isinstance(answer, File) else f"200 {json.dumps(answer)}\n"


def _find(method: str, path: str) -> tuple[Operation, str | None]:
    """The operation, and the id of the game that its path names."""
    at_path = [(each, found) for pattern, each in _PATHS if (found := pattern.fullmatch(path))]
    for operation, found in at_path:
        if operation.method == method:
            return operation, found.groupdict().get("game_id")
    raise wrong_method() if at_path else no_such_address()
