"""A static site's service worker, which stores the whole site for offline play."""

from pathlib import Path

from ..page import bundle, service_worker

NOT_FOUND = "404.html"
"""It is not stored, since some hosts answer a request for it with that status."""


def site_worker(folder: Path, version: str) -> str:
    files = bundle.files(folder)
    pages = [name for name in files if name.endswith(".html") and name != NOT_FOUND]
    left_out = {*pages, NOT_FOUND, f"{version}/static/{bundle.SHARE_PICTURE}"}
    stored = {name: path.read_bytes() for name, path in files.items() if name not in left_out}
    return service_worker.script(version, stored, pages, waits=True)
