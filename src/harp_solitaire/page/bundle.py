"""The table's files, and the page that names them.

The page names its files under a digest of them all. Imports are relative, so they inherit it, and
an upgrade or an edit changes every address at once.
"""

import hashlib
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from .catalogues import catalogues, word
from .links import Links

STATIC = Path(__file__).with_name("static")
SITE = Path(__file__).with_name("site")
SHARE_PICTURE = "share.jpg"
TEMPLATE = Path(__file__).with_name("templates") / "table.html"

_templates = Environment(
    loader=FileSystemLoader(TEMPLATE.parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(catalogues=catalogues, t=word)


def files(folder: Path = STATIC) -> dict[str, Path]:
    paths = (path for path in folder.rglob("[!.]*.*") if path.is_file())
    return dict(sorted((path.relative_to(folder).as_posix(), path) for path in paths))


def downloads(folder: Path = STATIC) -> dict[str, Path]:
    """The files that a browser asks for. The catalogues reach it inside the page."""
    return {name: path for name, path in files(folder).items() if not name.startswith("messages/")}


def digest(folder: Path = STATIC) -> str:
    """It covers the template too, since a changed page must be a new version."""
    total = hashlib.sha256(TEMPLATE.read_bytes())
    for name, path in files(folder).items():
        total.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return total.hexdigest()[:10]


def table_page(links: Links, url: str = "", folder: Path = STATIC) -> str:
    """`url` is the site's whole address, which link previews need to find their picture."""
    main = f"{links.static}js/main.js"
    modules = [links.static + name for name in downloads(folder) if name.endswith(".js")]
    if links.site:
        main = f"{links.site}table/main.js"
        modules += [links.site + name for name in files(SITE) if name.startswith("table/")]
    picture = links.static + SHARE_PICTURE
    if url:
        picture = f"{url.rstrip('/')}/{picture.removeprefix(links.root)}"
    template = _templates.get_template(TEMPLATE.name)
    return template.render(links=links, main=main, modules=modules, picture=picture)
