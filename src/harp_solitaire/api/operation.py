"""One row of the table of operations, and how a request becomes its function's arguments."""

import inspect
import json
import re
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any, Literal
from urllib.parse import parse_qsl

from ..engine import HarpError
from ..messages import Message
from .answers import with_message_data
from .checking import checked
from .host import Host, Upload
from .schemas import Schema, key_of, schema_of_parameters


@dataclass(frozen=True)
class Operation:
    """The function's first parameter is its `Host`. The names of the others say where they are.

    `game_id` is in the path. `body` is the whole body, as `bytes`, an `Upload` or a JSON object.
    The rest are keys of a JSON body, or of the query if this is a GET or has a `body`.
    """

    method: Literal["GET", "POST", "PUT", "DELETE"]
    path: str
    """Below /api."""
    function: Callable[..., Coroutine[Any, Any, Any]]
    _: KW_ONLY
    writes: bool = False
    enrols: bool = False
    """Its write makes a newcomer to a server a player."""
    searches: bool | Mapping[str, str] = False
    """It may take seconds, so other work goes first.

    A mapping means that it searches only if that argument matches that regular expression.
    """
    queue: Literal["advice", "search", "review", "result"] = "advice"
    """Where it waits on a server, if it searches.

    Advice usually takes under a second, and a search may take several. A review gives way to both.
    So does a result, but it waits behind no review, since it has no progress to show.
    """
    streams: bool = False
    """The answer is lines of JSON: progress, and then the result or a refusal."""
    whole_profile: bool = False
    """Its slow work covers all of a player's games, so a server gives it a queue of its own."""
    must_be_stored: bool = False
    """It fails if the browser refuses to store the result. Play can go on from memory."""
    only_known_keys: bool = False
    """An unknown key is refused, since ignoring a misspelt one would do something else."""
    cost: int = 0
    """How many more requests it counts as, in a server's rate limit."""

    @cached_property
    def _parameters(self) -> Mapping[str, inspect.Parameter]:
        return inspect.signature(self.function).parameters

    @cached_property
    def _named(self) -> list[inspect.Parameter]:
        _, *rest = self._parameters.values()
        return [each for each in rest if each.name not in ("game_id", "body")]

    @cached_property
    def schema(self) -> Schema:
        """Of the named arguments."""
        closed = {"additionalProperties": False} if self.only_known_keys else {}
        return schema_of_parameters(self._named) | closed

    @cached_property
    def body_type(self) -> object:
        """The type of the `body` parameter, or None."""
        return self._parameters["body"].annotation if "body" in self._parameters else None

    @cached_property
    def takes_query(self) -> bool:
        return self.method == "GET" or self.body_type is not None

    @cached_property
    def takes_json(self) -> bool:
        if self.body_type is not None:
            return self.body_type not in (bytes, Upload)
        return bool(self._named) and not self.takes_query

    def arguments(self, game_id: str | None, query: str, body: bytes | Upload) -> dict[str, Any]:
        """The function's keyword arguments. Raises a HarpError that names the first bad one."""
        content = _json(body) if self.takes_json and isinstance(body, bytes) else body
        named = content if self.takes_json and not self.takes_query else dict(parse_qsl(query))
        given = checked(named, self.schema)
        arguments = {p.name: given[key_of(p)] for p in self._named if key_of(p) in given}
        if game_id is not None:
            arguments["game_id"] = game_id
        if self.body_type is not None:
            arguments["body"] = content
        return arguments

    async def answer(self, host: Host, arguments: Mapping[str, Any]) -> Any:
        """What the function returns, with each of its messages as data too."""
        answer = await self.function(host, **arguments)
        return with_message_data(answer) if isinstance(answer, dict) else answer

    def searches_for(self, arguments: Mapping[str, Any]) -> bool:
        if isinstance(self.searches, bool):
            return self.searches
        return any(
            arguments.get(name) is not None and re.fullmatch(pattern, str(arguments[name]).lower())
            for name, pattern in self.searches.items()
        )


def _json(body: bytes) -> dict[str, Any]:
    try:
        content: dict[str, Any] = json.loads(body or b"{}")
    except (ValueError, RecursionError):
        raise HarpError(Message("api.not_json")) from None
    checked(content, {"type": "object"})
    return content
