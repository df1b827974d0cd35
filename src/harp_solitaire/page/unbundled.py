"""The page's files as a server sends them: plain modules, made smaller without Node."""

import posixpath
import re
from pathlib import Path

from . import bundle
from .links import Links

_COMMENT_LINES = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)$", re.MULTILINE)
_INDENTS_AND_TYPES = re.compile(r"^ +|/\*\* @[^*\n]*\*/ ?", re.MULTILINE)
# In these two patterns, group 1 is kept and any other match is dropped.
_SCRIPT_SPACES = re.compile(
    r"""(
        "(?:[^"\\\n]|\\.)*"
        | `[^`\n]*`(?!.*`)
        | ['`/].*  # No pattern can tell where this text ends, so its line is left alone.
    )
    | [ ](?: (?<=[^\w$+-].) | (?=[^\w$+-]) | (?<=\w.)(?=[+-]) | (?<=[+-].)(?=\w) )""",
    re.VERBOSE,
)
_STYLE_SPACES = re.compile(r"""("[^"\n]*")|(?<=[{};,:])\s+|;?\s+(?=})|\s+(?={)""")
_IMPORTS = re.compile(r'^(?:(?:import|export|}).* from|import) "(\.[^"]+)";$', re.MULTILINE)
_MAIN = "js/main.js"


def contents(folder: Path = bundle.STATIC) -> dict[str, bytes]:
    """The files that a browser asks for, by name. The catalogues reach it inside the page."""
    found = {bundle.ALL_STYLES: _smaller(bundle.joined_styles(folder), _STYLE_SPACES)}
    for name, path in bundle.files(folder).items():
        if name.endswith(".js"):
            found[name] = _smaller(path.read_text("utf-8"), _SCRIPT_SPACES)
        elif not name.startswith("messages/"):
            found[name] = path.read_bytes()
    return found


def code(links: Links, folder: Path = bundle.STATIC) -> bundle.Code:
    modules = [_MAIN]
    for name in modules:  # The list grows as it is read.
        for path in _IMPORTS.findall((folder / name).read_text("utf-8")):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
            if imported not in modules:
                modules.append(imported)
    addresses = (links.static + name for name in sorted(modules))
    return bundle.Code(links.static + bundle.ALL_STYLES, links.static + _MAIN, (*addresses,))


def _smaller(source: str, spaces: re.Pattern[str]) -> bytes:
    """Without comments and needless spaces. Each line of a script keeps its number."""
    code = _COMMENT_LINES.sub(lambda comment: "\n" * comment[0].count("\n"), source)
    return "".join(filter(None, spaces.split(_INDENTS_AND_TYPES.sub("", code)))).encode()
