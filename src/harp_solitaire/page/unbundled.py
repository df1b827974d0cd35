"""The page's files as a server sends them: plain modules, made smaller without Node."""

import re
from pathlib import Path

from . import bundle
from .links import Links

_COMMENT_LINES = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)$", re.MULTILINE)
_INDENTS_AND_TYPES = re.compile(r"^ +|/\*\* @[^*\n]*\*/ ?", re.MULTILINE)


def contents(folder: Path = bundle.STATIC) -> dict[str, bytes]:
    """The files that a browser asks for, by name. The catalogues reach it inside the page."""
    found = {bundle.ALL_STYLES: _smaller(bundle.joined_styles(folder)).encode()}
    for name, path in bundle.files(folder).items():
        if name.endswith(".js"):
            found[name] = _smaller(path.read_text("utf-8")).encode()
        elif not name.startswith("messages/"):
            found[name] = path.read_bytes()
    return found


def code(links: Links, folder: Path = bundle.STATIC) -> bundle.Code:
    modules = (links.static + name for name in bundle.files(folder) if name.endswith(".js"))
    return bundle.Code(links.static + bundle.ALL_STYLES, f"{links.static}js/main.js", (*modules,))


def _smaller(source: str) -> str:
    """Without comments and indents, a quarter of the download. Each line keeps its number."""
    code = _COMMENT_LINES.sub(lambda comment: "\n" * comment[0].count("\n"), source)
    return _INDENTS_AND_TYPES.sub("", code)
