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
            request = Request(scope)
            if refused.status < 429 and "text/html" in request.headers.get("accept", ""):
                await notice(request, refused.detail, refused.status)(scope, receive, send)
            else:
                await response_to(refused)(scope, receive, send)
