"""A route for each row of the table of operations."""

import asyncio
import inspect
import json
import logging
from collections.abc import AsyncIterator, Awaitable
from typing import Any, cast

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic_core import to_json

from ...api.host import Upload
from ...api.operation import Operation
from ...api.refusals import RefusedError
from ...api.table import OPERATIONS
from ...messages import Message
from ...play.transfer.exports import File
from ..errors import explained
from ..host import ServerHost
from ..jobs.worker import Supplied
from ..openapi import LINES, description_of
from ..visitor import Visitor

log = logging.getLogger(__name__)

router = APIRouter(prefix="/api")


def _add_route(operation: Operation) -> None:
    async def endpoint(request: Request) -> Response:
        visitor = Visitor(request)
        arguments = await _arguments(operation, request)
        if operation.cost:
            visitor.charge(operation.cost)
        host = ServerHost(visitor, operation, arguments)
        answering = operation.answer(host, arguments)
        if operation.streams:
            return await _streamed(host, answering)
        answer = await answering
        if isinstance(answer, File):
            return _download(answer)
        # FastAPI's own encoder walks every value, which would cost more than playing a move.
        return Response(to_json(answer), media_type="application/json")

    router.add_api_route(
        operation.path,
        endpoint,
        methods=[operation.method],
        name=operation.function.__name__,
        description=inspect.getdoc(operation.function),
        **description_of(operation),
    )


async def _arguments(operation: Operation, request: Request) -> dict[str, Any]:
    body = cast(Upload, Supplied.UPLOAD) if operation.body_type is Upload else await request.body()
    # A form on another site cannot send this type without the browser asking us first.
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if operation.takes_json and body and not media_type.endswith(("/json", "+json")):
        raise RefusedError(422, "invalid", Message("server.send_json"))
    query = request.scope["query_string"].decode(errors="replace")
    return operation.arguments(request.path_params.get("game_id"), query, body)


def _download(file: File) -> Response:
    media_type = "application/json" if file.name.endswith(".json") else "text/plain"
    headers = {"Content-Disposition": f'attachment; filename="{file.name}"'}
    if file.unreadable:
        headers["Unreadable-Games"] = str(file.unreadable)
    return Response(file.text, 200, headers, media_type)


async def _streamed(host: ServerHost, answering: Awaitable[dict[str, Any]]) -> Response:
    """A refusal before the slow work begins has its own status. A later one is the last line."""
    lines = host.lines

    async def work() -> None:
        try:
            lines.put_nowait(await answering)
        except Exception as error:
            lines.put_nowait(error)

    async def each_line(line: dict[str, Any] | Exception) -> AsyncIterator[str]:
        try:
            while isinstance(line, dict) and "progress" in line:
                yield json.dumps(line) + "\n"
                line = await lines.get()
            if isinstance(line, Exception):
                if explained(line).status == 500:
                    log.error("A streamed answer failed.", exc_info=line)
                line = explained(line).body()
            yield json.dumps(line) + "\n"
        finally:
            working.cancel()

    working = asyncio.create_task(work())
    first = await lines.get()
    if isinstance(first, Exception):
        raise first
    # Either a compressor or a proxy would hold the progress back.
    unbuffered = {"Content-Encoding": "identity", "X-Accel-Buffering": "no"}
    return StreamingResponse(each_line(first), 200, unbuffered, LINES)


for _operation in OPERATIONS:
    _add_route(_operation)
