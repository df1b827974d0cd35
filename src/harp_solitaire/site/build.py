"""The whole game as plain files, for any static host."""

import json
import re
import shutil
import tempfile
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlsplit

from ..api.answers import with_message_data
from ..api.table import for_page
from ..deals.catalog import catalog
from ..engine import GAMES, HarpError
from ..messages.languages import LANGUAGES
from ..page import bundle, catalogues, reading
from ..page.links import Links
from ..page.manifest import manifest
from ..page.service_worker import SERVICE_WORKER
from ..page.table_page import Code, sitemap, table_page
from . import bundling
from .deals import blank_deal
from .licences import Part, parts
from .offline import NOT_FOUND, SITEMAP, site_worker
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

    `url` is where it will be, for search engines, link previews and the 404 page.
    """
    earlier = [path for path in folder.glob("v-*") if _VERSION.fullmatch(path.name)]
    if (folder / "index.html").exists() and not earlier:
        raise HarpError(f"{folder} holds another site's index.html. Choose another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="harp-site-") as scratch:
        draft = Path(scratch)
        _write_assets(draft / "assets", contact, say)
        licensed = parts(say)
        # A changed page must be a new version too, so the digest covers a draft of the pages.
        _write_pages(draft, "assets", url, licensed)
        name = f"v-{bundle.digest(draft)}"
        (draft / "assets").rename(draft / name)
        _write_pages(draft, name, url, licensed)
        _write(draft / SERVICE_WORKER, site_worker(draft, name))
        # The folder may be served meanwhile, so what names the new files comes after them.
        shutil.copytree(draft / name, folder / name, dirs_exist_ok=True)
        pages = (path for path in bundle.files(draft) if not path.startswith(name))
        for page in sorted(pages, key=lambda path: path == SERVICE_WORKER):
            if page == NOT_FOUND and _is_anothers(folder / page):
                continue
            _write(folder / page, (draft / page).read_bytes())
    for path in earlier:
        if path.name != name:
            shutil.rmtree(path)


def facts(contact: str | None) -> dict[str, object]:
    """What the page knows before Python has started."""
    return {"version": version("harp-solitaire"), "contact": contact, "operations": for_page()}


def _is_anothers(page: Path) -> bool:
    """Whether the site's keeper has put a page of their own there. Ours names a version."""
    return page.exists() and not _VERSION.search(page.read_text("utf-8", "replace"))


def _write_assets(folder: Path, contact: str | None, say: Callable[[str], None]) -> None:
    """All that goes under the version's name, and so never changes at one address."""
    for name, path in bundle.files().items():
        if name.startswith(("art/icon", bundle.PREVIEWS)):
            _write(folder / "static" / name, path.read_bytes())
    for name, data in bundling.bundled(facts(contact), say).items():
        _write(folder / name, data)
    for name, data in catalogues.files(for_site=True).items():
        _write(folder / "static" / name, data)
    (folder / "python").mkdir()
    build_runtime(folder / "python", say)
    _write(folder / "data/catalog.json", json.dumps(with_message_data({"games": catalog()})))
    for game in GAMES.values():
        _write(folder / f"data/deals/{game.id}.json", json.dumps(blank_deal(game.rules)))


def _write_pages(folder: Path, name: str, url: str, licensed: list[Part]) -> None:
    links = Links.in_site(name)
    if url:
        _write(folder / SITEMAP, sitemap(links, url))
    _write(folder / "licences.html", reading.licences_page(licensed, links))
    root = f"{urlsplit(url).path.rstrip('/')}/"
    _write(folder / NOT_FOUND, reading.not_found_page(root, f"{name}/data/catalog.json"))
    scripts = bundling.STYLES, bundling.SCRIPT, *bundling.imported_by_script(folder / name)
    for language in LANGUAGES:
        for path, page in _pages_in(language, name, url, scripts).items():
            _write(folder / links.to(language).home / path, page)


def _pages_in(language: str, name: str, url: str, scripts: Sequence[str]) -> dict[str, str]:
    """By their paths in the language's folder."""
    depth = int(language != "en")
    links, below = (Links.in_site(name, each, language) for each in (depth, depth + 1))

    def code(links: Links) -> Code:
        styles, main, *imported = (f"{links.root}{name}/{path}" for path in scripts)
        return Code(styles, main, tuple(imported))

    pages = {
        "index.html": table_page(links, code(links), url),
        "strategy.html": reading.strategy_page(links, url),
        "manifest.webmanifest": json.dumps(manifest(links)),
    }
    for game in GAMES.values():
        pages[f"games/{game.id}.html"] = table_page(below, code(below), url, game.id)
        pages[f"rules/{game.id}.html"] = reading.rules_page(game.rules, below, url)
    return pages


def _write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
