"""Every refusal has one form: a sentence for players, and a short code for programs."""

import math
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from sqlalchemy.exc import IntegrityError
from starlette.exceptions import HTTPException

from ..engine import HarpError
from ..play.errors import CODES, PlayError
from ..store.errors import StoreError
from .validation import first_fault


class Problem(BaseModel):
    detail: str
    code: str


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem} for status in (400, 403, 404, 409, 413, 422, 429, 503)
}


class RefusedError(Exception):
    def __init__(self, status: int, code: str, detail: str, retry_after: float = 1) -> None:
        super().__init__(detail)
        self.status, self.code, self.detail, self.retry_after = status, code, detail, retry_after

    def body(self) -> dict[str, str]:
        # A message may quote input, and input may hold half a character.
        return {"detail": self.detail.encode(errors="replace").decode(), "code": self.code}

    def response(self) -> JSONResponse:
        wait = {"Retry-After": str(math.ceil(self.retry_after))}
        return JSONResponse(self.body(), self.status, wait if self.status in (429, 503) else None)


_CODES = {**CODES, StoreError: (503, "storage")}
_ROUTING = {
    404: ("not_found", "There is nothing at this address."),
    405: ("method", "This address does not take that kind of request."),
}


def refusal(error: Exception) -> RefusedError:
    """What a client is told of an error."""
    if isinstance(error, RefusedError):
        return error
    for kind, (status, code) in _CODES.items():
        if isinstance(error, kind):
            return RefusedError(status, code, str(error), retry_after=2)
    if isinstance(error, RequestValidationError):
        fault = first_fault(error.errors())
        if isinstance(error.body, bytes):
            fault = "Send JSON, with the header Content-Type: application/json."
        return RefusedError(422, "invalid", f"The request is wrong. {fault}")
    if isinstance(error, HTTPException):
        if error.status_code in _ROUTING:
            return RefusedError(error.status_code, *_ROUTING[error.status_code])
        return RefusedError(422, "invalid", "The request is wrong. Its body is not readable JSON.")
    if isinstance(error, IntegrityError):
        return RefusedError(409, "conflict", "Your data changed elsewhere just then. Try again.")
    return RefusedError(500, "fault", "Something went wrong on the server. Your games are safe.")


def explain_errors(app: FastAPI) -> None:
    async def explain(_: Request, error: Exception) -> JSONResponse:
        response = refusal(error).response()
        if isinstance(error, HTTPException):
            response.headers.update(error.headers or {})
        return response

    expected = (RefusedError, HarpError, PlayError, StoreError, IntegrityError)
    for kind in (*expected, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, explain)
