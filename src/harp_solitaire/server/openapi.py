"""What /openapi.json says of an operation."""

import inspect
from typing import Any

from fastapi.responses import StreamingResponse

from ..api.operation import Operation
from ..play.transfer.exports import File

LINES = "application/x-ndjson"
_TEXT = {"text/plain": {"schema": {"type": "string"}}}


def description_of(operation: Operation) -> dict[str, Any]:
    """Keyword arguments for FastAPI's `add_api_route`."""
    extra = {"parameters": _parameters(operation)} | _request_body(operation)
    return {"openapi_extra": extra, **_answer(operation)}


def _parameters(operation: Operation) -> list[dict[str, Any]]:
    found = []
    if "{game_id}" in operation.path:
        found.append(("game_id", "path", True, {"type": "string"}))
    if operation.takes_query:
        keys, required = operation.schema["properties"], operation.schema["required"]
        found += [(name, "query", name in required, schema) for name, schema in keys.items()]
    return [dict(zip(("name", "in", "required", "schema"), each, strict=True)) for each in found]


def _request_body(operation: Operation) -> dict[str, Any]:
    if operation.takes_json:
        schema = {"type": "object"} if operation.takes_query else operation.schema
        return {"requestBody": {"content": {"application/json": {"schema": schema}}}}
    return {"requestBody": {"required": True, "content": _TEXT}} if operation.body_type else {}


def _answer(operation: Operation) -> dict[str, Any]:
    answer = inspect.signature(operation.function).return_annotation
    if operation.streams:
        return {"response_class": StreamingResponse, "responses": {200: {"content": {LINES: {}}}}}
    if answer is File:
        return {"responses": {200: {"content": _TEXT}}}
    return {"response_model": answer}
