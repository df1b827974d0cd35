"""Serving the table's files. Their addresses hold a digest, so a browser may keep them for good."""

import mimetypes
import zlib
from functools import lru_cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from ..messages.languages import LANGUAGES
from ..page import bundle, catalogues, joining, service_worker
from ..page.links import Links
from ..page.table_page import Code, table_page

# Windows takes media types from its registry, where these are often wrong.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")

_TABLE_PATHS = f"(({'|'.join(LANGUAGES)})/)?(|replay|(play|games)/.*)"

_page = lru_cache(maxsize=256)(table_page)


class _Release:
    """The files of one digest, in memory."""

    def __init__(self, folder: Path, version: str) -> None:
        self.version = version
        self.links = Links(static=f"/static/@{version}/")
        self.code = Code(self.links.static + bundle.ALL_STYLES, self.links.static + joining.MAIN)
        self.files = joining.contents(folder)
        # The service worker stores only the table, so that a game reopens while the server is away.
        table = {
            f"static/@{version}/{name}": content
            for name, content in self.files.items()
            if name.startswith(("js/", "art/", catalogues.FILES, bundle.ALL_STYLES))
        }
        self.worker = service_worker.script(
            version, table, ["index.html"], waits=False, live=_TABLE_PATHS
        )


_release = lru_cache(maxsize=1)(_Release)


class Assets(StaticFiles):
    def __init__(self, folder: Path = bundle.STATIC, *, watch: bool) -> None:
        """With `watch`, an edit to a file shows at the next load of a page."""
        super().__init__()
        self._folder, self._watch = folder, watch
        self._release = _release(folder, bundle.digest(folder))

    def links(self, request: Request) -> Links:
        """In the language whose folder the request's address names."""
        folder = request.url.path.split("/")[1]
        return self._latest().links.to(folder if folder in LANGUAGES else "en")

    def page(self, request: Request, status: int = 200, game: str | None = None) -> Response:
        page = _page(self.links(request), self._release.code, str(request.base_url), game)
        headers = {"Cache-Control": "no-cache", "ETag": f'"{zlib.crc32(page.encode()):x}"'}
        response = HTMLResponse(page, status, headers)
        if status == 200 and self.is_not_modified(response.headers, request.headers):
            return Response(status_code=304, headers=headers)
        return response

    def service_worker(self) -> Response:
        headers = {"Cache-Control": "no-cache"}
        return Response(self._latest().worker, 200, headers, "text/javascript")

    async def get_response(self, path: str, scope: Scope) -> Response:
        """A tab that stayed open through an upgrade asks under the old digest, and is answered."""
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405)
        version, _, name = Path(path).as_posix().partition("/")
        if not version.startswith("@") or name not in self._release.files:
            raise HTTPException(404)
        lasting = version == f"@{self._release.version}"
        headers = {"Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache"}
        kind = mimetypes.guess_type(name)[0]
        if name.endswith(".js"):  # A module is always UTF-8, so its type needs no charset.
            headers["Content-Type"] = "text/javascript"
        return Response(self._release.files[name], 200, headers, kind)

    def _latest(self) -> _Release:
        if self._watch:
            self._release = _release(self._folder, bundle.digest(self._folder))
        return self._release
