"""The table's files, and the page that names them.

The page names its files under a digest of them all. Imports are relative, so they inherit it, and
an upgrade or an edit changes every address at once.
"""

import base64
import hashlib
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from .catalogues import catalogues, word
from .links import LIKE_A_RULE, Links

STATIC = Path(__file__).with_name("static")
SHARE_PICTURE = "share.jpg"
TEMPLATE = Path(__file__).with_name("templates") / "table.html"
OPENING = TEMPLATE.with_name("opening.js").read_text("utf-8")
"""The page's one inline script."""
OPENING_SOURCE = b"'sha256-%s'" % base64.b64encode(hashlib.sha256(OPENING.encode()).digest())
"""What a Content-Security-Policy must name, to allow it."""
STYLES = (
    "base",
    "art",
    "table",
    "marks",
    "surround",
    "panel",
    "timeline",
    "review",
    "puzzle",
    "layouts/bare",
    "layouts/desk",
    "layouts/upright",
    "layouts/side",
    "dialog",
    "fields",
    "dialog-menu",
    "dialog-deal",
    "dialog-ladder",
    "dialog-level",
    "dialog-picker",
    "dialog-report-card",
    "dialog-settings",
    "dialog-results",
    "dialog-history",
    "dialog-calendar",
    "dialog-daily-result",
    "dialog-puzzles",
    "dialog-reference",
    "dialog-entry",
    "saving",
)
"""The table's style sheets in static/css/, in the order of the cascade."""
ALL_STYLES = "css/all.css"
"""The name under which those sheets are joined into one. No such file is in the source."""

_templates = Environment(
    loader=FileSystemLoader(TEMPLATE.parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(t=word, OPENING=OPENING, LIKE_A_RULE=LIKE_A_RULE)
_templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}


class Code(NamedTuple):
    """The addresses of the table's styles and scripts."""

    styles: str
    main: str
    modules: tuple[str, ...] = ()
    """What `main` imports, directly or not."""


def files(folder: Path = STATIC) -> dict[str, Path]:
    paths = (path for path in folder.rglob("[!.]*.*") if path.is_file())
    return dict(sorted((path.relative_to(folder).as_posix(), path) for path in paths))


def joined_styles(folder: Path = STATIC) -> str:
    """The content of `ALL_STYLES`."""
    return "".join((folder / f"css/{name}.css").read_text("utf-8") for name in STYLES)


def digest(folder: Path = STATIC) -> str:
    """It covers the template and the order of the styles, which also make the page."""
    total = hashlib.sha256(TEMPLATE.read_bytes() + OPENING.encode() + str(STYLES).encode())
    for name, path in files(folder).items():
        total.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return total.hexdigest()[:10]


def table_page(links: Links, code: Code, url: str = "") -> str:
    """`url` is the site's whole address, which link previews need to find their picture."""
    picture = links.static + SHARE_PICTURE
    if url:
        picture = f"{url.rstrip('/')}/{picture.removeprefix(links.root)}"
    unused = ("reading",) if links.site else ("reading", "site")
    words = {subject: each for subject, each in catalogues().items() if subject not in unused}
    template = _templates.get_template(TEMPLATE.name)
    return template.render(links=links, code=code, picture=picture, catalogues=words)
