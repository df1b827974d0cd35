"""A static site's service worker, which stores the whole site for offline play."""

from pathlib import Path

from ..messages.languages import LANGUAGES
from ..page import bundle, service_worker

NOT_FOUND = "404.html"
"""It is not stored, since some hosts answer a request for it with that status."""
SITEMAP = "sitemap.xml"


def site_worker(folder: Path, version: str) -> str:
    files = bundle.files(folder)
    every_page = [name for name in files if name.endswith(".html")]
    # Python writes another language's page if it is wanted offline, so those are not downloaded.
    folders = [f"{language}/" for language in LANGUAGES]
    pages = [name for name in every_page if not name.startswith((*folders, NOT_FOUND))]
    left_out = (*every_page, SITEMAP, f"{version}/static/{bundle.PREVIEWS}")
    stored = {
        name: path.read_bytes() for name, path in files.items() if not name.startswith(left_out)
    }
    return service_worker.script(version, stored, pages, waits=True)
