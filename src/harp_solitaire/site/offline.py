"""A static site's service worker, which stores the whole site for offline play."""

from pathlib import Path

from ..page import bundle, service_worker

NOT_FOUND = "404.html"
"""It is not stored, since some hosts answer a request for it with that status."""
SITEMAP = "sitemap.xml"


def site_worker(folder: Path, version: str) -> str:
    files = bundle.files(folder)
    pages = [name for name in files if name.endswith(".html") and name != NOT_FOUND]
    left_out = (*pages, NOT_FOUND, SITEMAP, f"{version}/static/{bundle.PREVIEWS}")
    stored = {
        name: path.read_bytes() for name, path in files.items() if not name.startswith(left_out)
    }
    return service_worker.script(version, stored, pages, waits=True)
