"""The whole game as plain files, for any static host."""

import json
import re
import shutil
import tempfile
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from ..deals.catalog import catalog
from ..engine import GAMES, HarpError
from ..page import bundle, reading
from ..page.links import Links
from ..page.manifest import manifest
from ..page.service_worker import SERVICE_WORKER, site_worker
from .deals import blank_deal
from .runtime import build_runtime

_VERSION = re.compile("v-[0-9a-f]{10}")


def build(
    folder: Path,
    *,
    url: str = "",
    contact: str | None = None,
    say: Callable[[str], None] = lambda _: None,
) -> None:
    """Write the site into `folder`, in place of any earlier build. Other files there are kept.

    `url` is where it will be, which only the picture of a shared link needs.
    """
    earlier = [path for path in folder.glob("v-*") if _VERSION.fullmatch(path.name)]
    if (folder / "index.html").exists() and not earlier:
        raise HarpError(f"{folder} holds another site's index.html. Choose another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="harp-site-") as scratch:
        draft = Path(scratch)
        _write_assets(draft / "assets", url, contact, say)
        name = f"v-{bundle.digest(draft / 'assets')}"
        (draft / "assets").rename(draft / name)
        _write_pages(draft, name, url)
        _write(draft / SERVICE_WORKER, site_worker(draft, name))
        # The folder may be served meanwhile, so what names the new files comes after them.
        shutil.copytree(draft / name, folder / name, dirs_exist_ok=True)
        pages = (path for path in bundle.files(draft) if not path.startswith(name))
        for page in sorted(pages, key=lambda path: path == SERVICE_WORKER):
            _write(folder / page, (draft / page).read_text("utf-8"))
    for path in earlier:
        if path.name != name:
            shutil.rmtree(path)


def _write_assets(folder: Path, url: str, contact: str | None, say: Callable[[str], None]) -> None:
    """All that goes under the version's name, and so never changes at one address."""
    shutil.copytree(
        bundle.STATIC, folder / "static", ignore=shutil.ignore_patterns(".*", "messages")
    )
    shutil.copytree(bundle.SITE, folder / "site", ignore=shutil.ignore_patterns(".*"))
    (folder / "python").mkdir()
    build_runtime(folder / "python", say)
    # The pages lie outside this folder, but a change to them must be a new version too.
    pages = [url, bundle.digest(), bundle.digest(reading.TEMPLATES)]
    about = {"version": version("harp-solitaire"), "contact": contact, "pages": pages}
    _write(folder / "data/about.json", json.dumps(about))
    _write(folder / "data/catalog.json", json.dumps({"games": catalog()}))
    for game in GAMES.values():
        _write(folder / f"data/deals/{game.id}.json", json.dumps(blank_deal(game.rules)))


def _write_pages(folder: Path, name: str, url: str) -> None:
    links, below = Links.in_site(name), Links.in_site(name, depth=1)
    _write(folder / "index.html", bundle.table_page(links, url))
    _write(folder / "strategy.html", reading.strategy_page(links))
    for game in GAMES.values():
        _write(folder / f"rules/{game.id}.html", reading.rules_page(game.rules, below))
    _write(folder / "manifest.webmanifest", json.dumps(manifest(links)))


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
