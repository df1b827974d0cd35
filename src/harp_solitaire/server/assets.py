"""The page's files: compressed, cached for good, and never stale.

The page names its files under /static/@DIGEST/, where the digest covers all of them. Imports are
relative, so they inherit it, and an upgrade or an edit changes every address at once.
"""

import gzip
import hashlib
import mimetypes
import posixpath
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

STATIC = Path(__file__).parents[1] / "page" / "static"

# Windows takes media types from its registry, where these are often wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_ENTRY = re.compile(r"""<script[^>]*\ssrc=["']/static/([^"']+)""")
_IMPORT = re.compile(r"""^(?:import|export)\s(?:[^;"'()]*?\sfrom\s)?\s*["'](\.[^"']+)["']""", re.M)


@dataclass
class Asset:
    content: bytes
    media_type: str

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.content).hexdigest()[:12]

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)

    def response(self, request: Request, status: int = 200, *, lasting: bool = False) -> Response:
        headers = {"Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache"}
        headers["ETag"] = f'W/"{self.digest}"'
        if status == 200 and self.digest in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        content = self.content
        if "gzip" in request.headers.get("accept-encoding", "") and self._shrinks:
            content = self.compressed
            headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        return Response(content, status, headers, self.media_type)

    @property
    def _shrinks(self) -> bool:
        return len(self.compressed) < len(self.content)


class Assets:
    def __init__(self, folder: Path = STATIC, *, watch: bool) -> None:
        """Without `watch`, the files stay as they were at the start, like the server's own code."""
        self._folder, self._watch = folder, watch
        self._stamps: object = None
        self._load()

    def page(self, request: Request, status: int = 200) -> Response:
        self._load()
        return self._page.response(request, status)

    def file(self, request: Request, path: str) -> Response:
        version, name = path[1:].partition("/")[::2] if path.startswith("@") else ("", path)
        if version != self._version:
            self._load()
        if name not in self._files:
            raise HTTPException(404)
        return self._files[name].response(request, lasting=version == self._version)

    def _load(self) -> None:
        """Read the files again if any has changed."""
        if self._stamps and not self._watch:
            return
        paths = sorted(p for p in self._folder.rglob("[!.]*.*") if p.is_file())
        stamps = [(path, (stat := path.stat()).st_mtime_ns, stat.st_size) for path in paths]
        if stamps == self._stamps:
            return
        self._files = {p.relative_to(self._folder).as_posix(): _read(p) for p in paths}
        listing = " ".join(name + asset.digest for name, asset in self._files.items())
        self._version = hashlib.sha256(listing.encode()).hexdigest()[:10]
        self._page = Asset(self._index().encode(), "text/html")
        self._stamps = stamps

    def _index(self) -> str:
        """The page, naming all its modules at once: finding them takes a round trip a level."""
        page = self._text("index.html")
        entries = _ENTRY.findall(page)
        modules = list(entries)
        for module in modules:
            for relative in _IMPORT.findall(self._text(module)):
                name = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
                if name not in modules:
                    modules.append(name)
        links = (f'<link rel="modulepreload" href="/static/{m}">' for m in modules[len(entries) :])
        page = page.replace("</head>", "".join(links) + "</head>")
        return page.replace('="/static/', f'="/static/@{self._version}/')

    def _text(self, name: str) -> str:
        return self._files[name].content.decode() if name in self._files else ""


def _read(path: Path) -> Asset:
    media_type = _TYPES.get(path.suffix) or mimetypes.guess_type(path.name)[0]
    return Asset(path.read_bytes(), media_type or "application/octet-stream")
