"""The kinds of answer that routes share."""

from pydantic_core import to_json
from starlette.responses import Response

from ..play.transfer.exports import File

TAKES_A_FILE = {
    "requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}
}


def json_response(content: object) -> Response:
    """JSON, without FastAPI's walk through every value, which would cost more than the move."""
    return Response(to_json(content), media_type="application/json")


def download(file: File) -> Response:
    media_type = "application/json" if file.name.endswith(".json") else "text/plain"
    headers = {"Content-Disposition": f'attachment; filename="{file.name}"'}
    return Response(file.text, 200, headers, media_type)
