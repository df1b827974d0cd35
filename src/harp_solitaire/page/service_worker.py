"""The service worker: one script, under a line that lists what it stores."""

import base64
import hashlib
import json
from pathlib import Path

from . import bundle

SERVICE_WORKER = "service-worker.js"


def site_worker(folder: Path, version: str) -> str:
    """For a static site, which is stored whole."""
    files = bundle.files(folder)
    # Some hosts add to the pages that they serve, so a page is checked by the version it names.
    hashes = {name: _integrity(path) for name, path in files.items() if path.suffix != ".html"}
    pages = [name for name in files if name not in hashes]
    hashes.pop(f"{version}/static/{bundle.SHARE_PICTURE}", None)
    return _script(version=version, files=hashes, pages=pages, server=False)


def server_worker(version: str) -> str:
    """For a server, of whose pages only the table is stored."""
    files = bundle.downloads()
    del files[bundle.SHARE_PICTURE]
    hashes = {f"static/@{version}/{name}": _integrity(path) for name, path in files.items()}
    return _script(version=version, files=hashes, pages=["index.html"], server=True)


def _script(**release: object) -> str:
    source = Path(__file__).with_name(SERVICE_WORKER).read_text("utf-8")
    return f"self.release = {json.dumps(release)};\n{source}"


def _integrity(path: Path) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()
