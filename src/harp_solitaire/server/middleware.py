"""What every request must pass before a route sees it, and the headers on every answer."""

import asyncio
import ipaddress
import logging
import re
import secrets
import time
from itertools import accumulate

from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..formats.records import MAX_RECORD_BYTES
from .errors import RefusedError
from .notices import STYLE_SOURCE, notice
from .visitor import PLAYER_COOKIE, Site

LAN_COOKIE = "harp_lan"
MAX_BODY_BYTES = 256_000
MAX_NESTING = 16
MAX_IMPORTS = 2

access_log = logging.getLogger("harp_solitaire.access")

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_STALL_SECONDS = 30
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")
_POLICY = (
    b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'; style-src 'self' " + STYLE_SOURCE
)
_DOCUMENT_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"referrer-policy", b"same-origin"),
    (b"x-frame-options", b"DENY"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app, self._site = app, site
        self._hosts = {*_LOOPBACK, *site.settings.allowed_hosts.lower().replace(",", " ").split()}
        self._imports = 0
        self._files = {
            "/api/records": MAX_RECORD_BYTES,
            "/api/records/read": MAX_RECORD_BYTES,
            "/api/import": site.settings.max_import_mb * 1_000_000,
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = Request(scope, receive)
        send = self._dressing(request, send)
        importing = scope["path"] == "/api/import"
        self._imports += importing
        try:
            self._check_caller(request)
            if importing and self._imports > MAX_IMPORTS:  # Each is held in memory.
                raise RefusedError(503, "busy", "Other imports are under way. Try again soon.", 10)
            await self._app(scope, _giving(await self._body(request), receive), send)
        except ClientDisconnect:
            pass
        except RefusedError as refused:
            as_page = refused.status < 429 and "text/html" in request.headers.get("accept", "")
            answer = notice(refused.detail, refused.status) if as_page else refused.response()
            await answer(scope, receive, send)
        finally:
            self._imports -= importing

    def _check_caller(self, request: Request) -> None:
        site, headers, path = self._site, request.headers, request.scope["path"]
        host = headers.get("host", "").lower()
        found = _HOST.fullmatch(host)
        name = found and (found[1] or found[2])
        if not name or not self._serves(name):
            raise RefusedError(
                400,
                "host",
                "This server does not answer to that name. Its host can add the name to "
                "HARP_ALLOWED_HOSTS.",
            )
        origin = headers.get("origin")
        # Links from other sites are welcome. Their scripts and forms are not.
        if (origin is not None and origin.lower().partition("://")[2] != host) or (
            path.startswith("/api/")
            and headers.get("sec-fetch-site") in ("cross-site", "same-site")
        ):
            raise RefusedError(403, "origin", "Requests from other sites are refused.")
        address = request.client.host if request.client else ""
        at_this_machine = address in _LOOPBACK and name in _LOOPBACK
        if site.lan_key and not at_this_machine:
            key = request.cookies.get(LAN_COOKIE, "")
            if path == "/join":
                key = request.query_params.get("key", "")
            if not secrets.compare_digest(key.encode(errors="replace"), site.lan_key.encode()):
                raise RefusedError(403, "key", "To play here, scan the code that the game printed.")

    def _serves(self, name: str) -> bool:
        if name in self._hosts or "*" in self._hosts:
            return True
        if any(host.startswith("*.") and name.endswith(host[1:]) for host in self._hosts):
            return True
        if not self._site.lan_key and not (self._site.hosted and self._hosts == {*_LOOPBACK}):
            return False
        try:  # Only a name can be pointed at this server by somebody else.
            ipaddress.ip_address(name)
        except ValueError:
            return False
        return True

    async def _body(self, request: Request) -> bytes:
        path = request.scope["path"]
        limit = self._files.get(path, MAX_BODY_BYTES)
        self._charge(request, 1)
        if request.method in ("GET", "HEAD"):
            return b""
        declared = request.headers.get("content-length", "")
        size, parts = 0, []
        if declared.isdecimal() and int(declared) > limit:
            raise _too_large(limit)
        try:
            async with asyncio.timeout(_STALL_SECONDS) as stall:
                async for part in request.stream():
                    size += len(part)
                    if size > limit:
                        raise _too_large(limit)
                    parts.append(part)
                    stall.reschedule(asyncio.get_running_loop().time() + _STALL_SECONDS)
        except TimeoutError:
            raise RefusedError(408, "stalled", "The request stopped halfway. Try again.") from None
        if size > 1000:
            self._charge(request, size // 1000)
        body = b"".join(parts)
        if path not in self._files and _too_deep(body):
            raise RefusedError(422, "limit", f"JSON may be nested at most {MAX_NESTING} deep.")
        return body

    def _charge(self, request: Request, cost: int) -> None:
        if self._site.hosted and request.scope["path"].startswith(("/api/", "/join")):
            address = request.client.host if request.client else ""
            self._site.rates.admit(address, request.cookies.get(PLAYER_COOKIE, ""), cost)

    def _dressing(self, request: Request, send: Send) -> Send:
        began, scope, state = time.perf_counter(), request.scope, request.state

        async def dress(message: Message) -> None:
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
                if self._site.settings.access_log:  # No query: a private link's key is there.
                    took = (time.perf_counter() - began) * 1000
                    line = scope["method"], scope["path"][:200], message["status"], took
                    access_log.info("%s %r %d %.0f ms", *line)
            await send(message)

        return dress


def _giving(body: bytes, receive: Receive) -> Receive:
    """Hands on a body that has been read, and after it whatever else the client does."""
    unread = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


def _too_large(limit: int) -> RefusedError:
    size = f"{limit // 1_000_000:,} MB" if limit >= 1_000_000 else f"{limit // 1000} kB"
    return RefusedError(413, "too_large", f"That is larger than the {size} this server takes.")


def _too_deep(body: bytes) -> bool:
    if body.count(b"[") + body.count(b"{") <= MAX_NESTING:
        return False
    outside_strings = b"".join(re.sub(rb"\\.", b"", body).split(b'"')[::2])
    brackets = re.sub(rb"[^\[\]{}]+", b"", outside_strings)
    return max(accumulate(1 if b in b"[{" else -1 for b in brackets), default=0) > MAX_NESTING
