"""The table's files, and the page that names them.

The page names its files under a digest of them all. Imports are relative, so they inherit it, and
an upgrade or an edit changes every address at once.
"""

import hashlib
from html import escape
from pathlib import Path

from .links import Links

STATIC = Path(__file__).with_name("static")
SITE = Path(__file__).with_name("site")
SHARE_PICTURE = "share.jpg"


def files(folder: Path = STATIC) -> dict[str, Path]:
    paths = (path for path in folder.rglob("[!.]*.*") if path.is_file())
    return dict(sorted((path.relative_to(folder).as_posix(), path) for path in paths))


def digest(folder: Path = STATIC) -> str:
    total = hashlib.sha256()
    for name, path in files(folder).items():
        total.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return total.hexdigest()[:10]


def table_page(links: Links, folder: Path = STATIC) -> str:
    """It names all its modules at once: following their imports takes a round trip a level."""
    modules = [links.static + name for name in files(folder) if name.endswith(".js")]
    page = (folder / "index.html").read_text("utf-8")
    if links.site:
        modules += [links.site + name for name in files(SITE) if name.startswith("table/")]
        page = page.replace("<html ", f'<html data-root="{links.root}" ')
        page = page.replace('"/static/js/main.js"', f'"{links.site}table/main.js"')
    page = page.replace('="/static/', f'="{links.static}')
    page = page.replace('="/manifest', f'="{links.root}manifest')
    page = page.replace('="/rules"', f'="{links.rules("harp")}"')
    preloads = "".join(f'<link rel="modulepreload" href="{module}">' for module in modules)
    return page.replace("</head>", preloads + "</head>")


def at_address(page: str, links: Links, url: str) -> str:
    """Link previews take only a whole address for their picture."""
    picture = 'property="og:image" content="'
    return (
        page.replace(picture + links.root, f"{picture}{escape(url.rstrip('/'))}/") if url else page
    )
