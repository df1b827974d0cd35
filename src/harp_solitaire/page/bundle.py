"""The table's files.

The page names its files under a digest of them all. Imports are relative, so they inherit it, and
an upgrade or an edit changes every address at once.
"""

import base64
import hashlib
from pathlib import Path

from .rendering import TEMPLATES

_MESSAGES = Path(__file__).parents[1] / "messages"
STATIC = Path(__file__).with_name("static")
PREVIEWS = "previews/"
"""The folder in static/ of each game's picture, for a shared link."""
INLINE_SCRIPTS = {
    name: (TEMPLATES / f"{name}.js").read_text("utf-8") for name in ("language", "opening")
}
INLINE_SOURCES = b" ".join(
    b"'sha256-%s'" % base64.b64encode(hashlib.sha256(script.encode()).digest())
    for script in INLINE_SCRIPTS.values()
)
"""What a Content-Security-Policy must name, to allow them."""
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
    "guide",
)
"""The table's style sheets in static/css/, in the order of the cascade."""
ALL_STYLES = "css/all.css"
"""The name under which those sheets are joined into one. No such file is in the source."""


def files(folder: Path = STATIC) -> dict[str, Path]:
    paths = (path for path in folder.rglob("[!.]*.*") if path.is_file())
    return dict(sorted((path.relative_to(folder).as_posix(), path) for path in paths))


def joined_styles(folder: Path = STATIC) -> str:
    """The content of `ALL_STYLES`."""
    return "".join((folder / f"css/{name}.css").read_text("utf-8") for name in STYLES)


def digest(folder: Path = STATIC) -> str:
    """It covers the templates, Python's words and the styles' order, which make the page too."""
    words = [(name, path) for name, path in files(_MESSAGES).items() if name.endswith(".json")]
    total = hashlib.sha256(str(STYLES).encode())
    for name, path in (*files(TEMPLATES).items(), *words, *files(folder).items()):
        total.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return total.hexdigest()[:10]
