"""Every refusal has one form: a sentence for players, and a short code for programs."""

import json
from typing import Any

from ..engine import FormatError, HarpError, IllegalMoveError, RulesError
from ..engine.errors import NoGameError
from ..messages import Message
from ..play.errors import LimitError, NotFoundError, PlayError, StaleError
from .answers import with_message_data


class RefusedError(Exception):
    def __init__(self, status: int, code: str, detail: str, retry_after: float = 1) -> None:
        super().__init__(detail)
        self.status, self.code, self.detail, self.retry_after = status, code, detail, retry_after

    def body(self) -> dict[str, Any]:
        body = with_message_data({"detail": self.detail, "code": self.code})
        # A message may quote input, and input may hold half a character.
        return dict(json.loads(json.dumps(body, ensure_ascii=False).encode(errors="replace")))


REFUSALS = (RefusedError, HarpError, PlayError)
"""The errors that a request can cause. Any other is a fault in the host."""

# The first that fits applies, so a class comes before its base.
_CODES: dict[type[Exception], tuple[int, str]] = {
    IllegalMoveError: (422, "illegal_move"),
    RulesError: (422, "bad_rules"),
    NoGameError: (422, "no_game"),
    FormatError: (422, "bad_format"),
    HarpError: (422, "invalid"),
    NotFoundError: (404, "not_found"),
    StaleError: (409, "stale"),
    LimitError: (422, "limit"),
}


def refusal(error: Exception) -> RefusedError:
    """What a client is told of one of the `REFUSALS`."""
    if isinstance(error, RefusedError):
        return error
    status, code = next(_CODES[kind] for kind in _CODES if isinstance(error, kind))
    return RefusedError(status, code, error.args[0])


def no_such_address() -> RefusedError:
    return RefusedError(404, "not_found", Message("api.no_such_address"))


def wrong_method() -> RefusedError:
    return RefusedError(405, "method", Message("api.wrong_method"))
