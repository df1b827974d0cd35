"""Turning any error into a refusal, and a refusal into an HTTP answer."""

import math
from typing import Any

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from sqlalchemy.exc import IntegrityError
from starlette.exceptions import HTTPException

from ..api.refusals import REFUSALS, RefusedError, no_such_address, refusal, wrong_method
from ..messages import Message
from ..store.errors import StoreError


class Problem(BaseModel):
    detail: str
    code: str
    detail_message: dict[str, Any] | None = None


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem} for status in (400, 403, 404, 409, 413, 422, 429, 503)
}


def explained(error: Exception) -> RefusedError:
    """What a client is told of an error."""
    if isinstance(error, REFUSALS):
        return refusal(error)
    if isinstance(error, StoreError):
        return RefusedError(503, "storage", error.args[0], retry_after=2)
    if isinstance(error, HTTPException):
        return wrong_method() if error.status_code == 405 else no_such_address()
    if isinstance(error, IntegrityError):
        return RefusedError(409, "conflict", Message("server.changed_elsewhere"))
    return RefusedError(500, "fault", Message("server.fault"))


def response_to(refused: RefusedError) -> JSONResponse:
    wait = {"Retry-After": str(math.ceil(refused.retry_after))}
    return JSONResponse(
        refused.body(), refused.status, wait if refused.status in (429, 503) else None
    )


def explain_errors(app: FastAPI) -> None:
    async def explain(_: Request, error: Exception) -> JSONResponse:
        response = response_to(explained(error))
        if isinstance(error, HTTPException):
            response.headers.update(error.headers or {})
        return response

    # Starlette logs whatever only the handler for Exception catches, so the others are named too.
    for kind in (*REFUSALS, StoreError, IntegrityError, HTTPException, Exception):
        app.add_exception_handler(kind, explain)
