"""The headers on every answer, and its line in the access log."""

import logging
import time

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...page.bundle import INLINE_SOURCES
from ..notices import STYLE_SOURCE

access_log = logging.getLogger("harp_solitaire.access")

_POLICY = (
    b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'; style-src 'self' %s; script-src 'self' %s"
    % (STYLE_SOURCE, INLINE_SOURCES)
)
_DOCUMENT_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"referrer-policy", b"same-origin"),
    (b"x-frame-options", b"DENY"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class HeadersMiddleware:
    def __init__(self, app: ASGIApp, *, log: bool) -> None:
        self._app, self._log = app, log

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            send = self._sender(Request(scope), send)
        await self._app(scope, receive, send)

    def _sender(self, request: Request, send: Send) -> Send:
        began, scope, state = time.perf_counter(), request.scope, request.state

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = dict(message["headers"])
                headers = [*message["headers"], (b"x-content-type-options", b"nosniff")]
                # Scripts and styles are many, and these headers mean nothing on them.
                if not own.get(b"content-type", b"").startswith((b"text/javascript", b"text/css")):
                    headers += _DOCUMENT_HEADERS
                    if scope["scheme"] == "https":
                        headers.append((b"strict-transport-security", b"max-age=31536000"))
                if b"cache-control" not in own:
                    headers.append((b"cache-control", b"no-store"))
                if cookie := getattr(state, "cookie", None):
                    headers.append((b"set-cookie", cookie.encode()))
                message = {**message, "headers": headers}
                if self._log:  # No query: a private link's key is there.
                    took = (time.perf_counter() - began) * 1000
                    line = scope["method"], scope["path"][:200], message["status"], took
                    access_log.info("%s %r %d %.0f ms", *line)
            await send(message)

        return send_with_headers
