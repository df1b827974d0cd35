"""Answering the refusals of the other middleware, which stand outside FastAPI's own handlers."""

from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from ...api.refusals import RefusedError
from ..errors import response_to
from ..notices import notice


class RefusalMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._app(scope, receive, send)
        except ClientDisconnect:
            pass
        except RefusedError as refused:
            accepted = Request(scope).headers.get("accept", "")
            as_page = refused.status < 429 and "text/html" in accepted
            answer = notice(refused.detail, refused.status) if as_page else response_to(refused)
            await answer(scope, receive, send)
