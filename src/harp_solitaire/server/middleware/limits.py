"""Limits on a request: how often it may come, and how large, slow and deep its body may be."""

import asyncio
import re
import tempfile
from collections.abc import AsyncIterator
from contextlib import ExitStack
from itertools import accumulate
from typing import IO

from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as AsgiMessage

from ...api.host import Upload
from ...api.refusals import RefusedError
from ...api.table import OPERATIONS
from ...formats.records import MAX_RECORD_BYTES
from ...messages import Message
from ..cookies import PLAYER_COOKIE
from ..state import AppState

MAX_BODY_BYTES = 256_000
MAX_NESTING = 16
MAX_IMPORTS = 2

_STALL_SECONDS = 30
_TAKE_AN_UPLOAD = {f"/api{each.path}" for each in OPERATIONS if each.body_type is Upload}
_TAKE_A_RECORD = {f"/api{each.path}" for each in OPERATIONS if each.body_type is bytes}


class LimitsMiddleware:
    def __init__(self, app: ASGIApp, state: AppState) -> None:
        self._app, self._state = app, state
        self._imports = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = Request(scope, receive)
        self._charge(request, 1)
        if scope["path"] in _TAKE_AN_UPLOAD and request.method == "POST":
            await self._import(request, send)
        else:
            await self._app(scope, _replaying(await self._body(request), receive), send)

    async def _body(self, request: Request) -> bytes:
        if request.method in ("GET", "HEAD"):
            return b""
        is_record = request.scope["path"] in _TAKE_A_RECORD
        limit = MAX_RECORD_BYTES if is_record else MAX_BODY_BYTES
        body = b"".join([part async for part in self._parts(request, limit)])
        if not is_record and _too_deep(body):
            raise RefusedError(422, "limit", Message("server.nested_too_deep", most=MAX_NESTING))
        return body

    async def _import(self, request: Request, send: Send) -> None:
        """An import may be large, so the route gets it as a file: `request.state.upload`."""
        if self._imports >= MAX_IMPORTS:
            raise RefusedError(503, "busy", Message("server.imports_under_way"), 10)
        self._imports += 1
        try:
            with await self._spool(request) as request.state.upload:
                await self._app(request.scope, _replaying(b"", request.receive), send)
        finally:
            self._imports -= 1

    async def _spool(self, request: Request) -> IO[bytes]:
        """The file has no name, so not even a killed server leaves it behind."""
        limit = self._state.settings.max_import_mb * 1_000_000
        try:
            with ExitStack() as unless_whole:
                file = unless_whole.enter_context(tempfile.TemporaryFile())
                async for part in self._parts(request, limit):
                    file.write(part)
                file.flush()
                unless_whole.pop_all()
        except OSError:
            raise RefusedError(503, "storage", Message("server.no_room_for_file")) from None
        return file

    async def _parts(self, request: Request, limit: int) -> AsyncIterator[bytes]:
        declared = request.headers.get("content-length", "")
        if declared.isdecimal() and int(declared) > limit:
            raise _too_large(limit)
        size, more = 0, True
        while more:
            try:
                async with asyncio.timeout(_STALL_SECONDS):
                    message = await request.receive()
            except TimeoutError:
                detail = Message("server.stalled")
                raise RefusedError(408, "stalled", detail) from None
            if message["type"] == "http.disconnect":
                raise ClientDisconnect
            part, more = message.get("body", b""), message.get("more_body", False)
            size += len(part)
            if size > limit:
                raise _too_large(limit)
            yield part
        if size > 1000:
            self._charge(request, size // 1000)

    def _charge(self, request: Request, cost: int) -> None:
        if self._state.hosted and request.scope["path"].startswith(("/api/", "/join")):
            address = request.client.host if request.client else ""
            self._state.rate_limits.admit(address, request.cookies.get(PLAYER_COOKIE, ""), cost)


def _replaying(body: bytes, receive: Receive) -> Receive:
    """Hands on a body that has been read, and after it whatever else the client does."""
    unread = [{"type": "http.request", "body": body}]

    async def receive_again() -> AsgiMessage:
        return unread.pop() if unread else await receive()

    return receive_again


def _too_large(limit: int) -> RefusedError:
    if limit >= 1_000_000:
        detail = Message("server.over_megabytes", most=limit // 1_000_000)
    else:
        detail = Message("server.over_kilobytes", most=limit // 1000)
    return RefusedError(413, "too_large", detail)


def _too_deep(body: bytes) -> bool:
    if body.count(b"[") + body.count(b"{") <= MAX_NESTING:
        return False
    outside_strings = b"".join(re.sub(rb"\\.", b"", body).split(b'"')[::2])
    brackets = re.sub(rb"[^\[\]{}]+", b"", outside_strings)
    return max(accumulate(1 if b in b"[{" else -1 for b in brackets), default=0) > MAX_NESTING
