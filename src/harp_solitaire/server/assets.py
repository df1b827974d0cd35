"""Serving the table's files: cached for good under their digest, and so never stale."""

import mimetypes
from functools import lru_cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from ..page import bundle, service_worker
from ..page.links import Links

# Windows takes media types from its registry, where these are often wrong.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")

_page = lru_cache(maxsize=4)(bundle.table_page)


@lru_cache(maxsize=1)
def _worker(version: str) -> str:
    """It stores the table, so that a game reopens while the server is away."""
    files = bundle.downloads()
    del files[bundle.SHARE_PICTURE]
    stored = {f"static/@{version}/{name}": path for name, path in files.items()}
    live = "|replay|(play|games)/.*"
    return service_worker.script(version, stored, ["index.html"], waits=False, live=live)


class Assets(StaticFiles):
    def __init__(self, folder: Path = bundle.STATIC, *, watch: bool) -> None:
        """With `watch`, an edit to a file shows at the next load of the page."""
        super().__init__(directory=folder)
        self._folder, self._watch = folder, watch
        self._load()

    def page(self, request: Request, status: int = 200) -> Response:
        if self._watch:
            self._load()
        headers = {"Cache-Control": "no-cache", "ETag": f'"{self._version}"'}
        response = HTMLResponse(
            _page(self.links, self._code, str(request.base_url)), status, headers
        )
        if status == 200 and self.is_not_modified(response.headers, request.headers):
            return Response(status_code=304, headers=headers)
        return response

    def service_worker(self) -> Response:
        if self._watch:
            self._load()
        script = _worker(self._version)
        return Response(script, 200, {"Cache-Control": "no-cache"}, "text/javascript")

    async def get_response(self, path: str, scope: Scope) -> Response:
        version, *rest = Path(path).parts if path.startswith("@") else ("", path)
        response = await super().get_response(str(Path(*rest)), scope)
        lasting = version == f"@{self._version}"
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-cache"
        return response

    def _load(self) -> None:
        self._version = bundle.digest(self._folder)
        self.links = Links(static=f"/static/@{self._version}/")
        self._code = bundle.plain_code(self.links, self._folder)
