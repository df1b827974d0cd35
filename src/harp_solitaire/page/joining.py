"""The page's files as a server sends them: its modules joined into a few scripts, without Node.

Each module becomes a function that returns its exports. That is exact only because the modules
import in no circle, and use few forms of `import` and `export`. Any other form is refused.
"""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from . import bundle, catalogues
from .shrinking import smaller_script, smaller_styles

MAIN = "js/main.js"
_SCREENS = "js/screen-list.js"
"""The one module that `MAIN` imports later, once the cards are on the table."""
_READING = "js/art/pages.js"

_IMPORT = re.compile(r'^(import|export) (?:\{([^}]*)\} from )?"(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) (\w+))", re.MULTILINE)
_VARIABLE = re.compile(r"^export (let (\w+)(?: = null)?;)$", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export|await)\b.*", re.MULTILINE)


class _Module(NamedTuple):
    imports: list[tuple[str, list[str]]]
    """Each module's path, and the names taken from it."""
    exports: list[str]
    variables: dict[str, str]
    """Exports that can change, with their declarations. These lie outside every function."""
    body: str


def contents(folder: Path = bundle.STATIC) -> dict[str, bytes]:
    """The files that a browser asks for, by name."""
    main = _reached_from(MAIN, folder, {})
    shared = ",".join(name for path, each in main.items() for name in (_id(path), *each.variables))
    screens = _reached_from(_SCREENS, folder, {**main})
    later = "".join(_joined(screens, after=len(main)))
    scripts = {
        MAIN: f"{''.join(_joined(main))}export{{{shared}}};",
        _SCREENS: f'import{{{shared}}}from"./{posixpath.basename(MAIN)}";{later}'
        f"export const{{{','.join(screens[_SCREENS].exports)}}}={_id(_SCREENS)};",
        _READING: "".join(_joined(_reached_from(_READING, folder, {}))),
        bundle.ALL_STYLES: smaller_styles(bundle.joined_styles(folder)),
    }
    plain = bundle.files(folder).items()
    made = {name: text.encode() for name, text in scripts.items()}
    made |= catalogues.files(for_site=False)
    return made | {
        name: path.read_bytes() for name, path in plain if not name.startswith(("js/", "messages/"))
    }


def _reached_from(path: str, folder: Path, found: dict[str, _Module]) -> dict[str, _Module]:
    """Adds a module and all that it imports to `found`, in the order that a browser runs them."""
    if path not in found:
        module = _parsed(path, (folder / path).read_text("utf-8"))
        for imported, _ in module.imports:
            _reached_from(imported, folder, found)
        found[path] = module
    return found


def _parsed(path: str, source: str) -> _Module:
    imports, exports = [], _EXPORT.findall(source)
    for keyword, listed, target in _IMPORT.findall(source):
        names = [name.strip().replace(" as ", ":") for name in listed.split(",") if name.strip()]
        imports.append((posixpath.normpath(posixpath.join(path, "..", target)), names))
        exports += names if keyword == "export" else []
    variables = {name: declaration for declaration, name in _VARIABLE.findall(source)}
    body = _VARIABLE.sub("", _EXPORT.sub("", _IMPORT.sub("", source)))
    if other := _OTHER_FORM.search(body):
        raise ValueError(f"{path} cannot be joined with other modules: {other[0]}")
    return _Module(imports, exports, variables, re.sub(r"\n+", "\n", smaller_script(body)))


def _joined(modules: dict[str, _Module], after: int = 0) -> Iterator[str]:
    for path, (imports, exports, variables, body) in [*modules.items()][after:]:
        yield from variables.values()
        yield f"const {_id(path)}=(()=>{{"
        for source, names in imports:
            passed_on = {name.partition(":")[0] for name in names if ":" in name or name in exports}
            if changing := passed_on & modules[source].variables.keys():
                raise ValueError(f"{path} cannot be joined: it renames or exports {min(changing)}")
            if constants := [name for name in names if name not in modules[source].variables]:
                yield f"const{{{','.join(constants)}}}={_id(source)};"
        yield f"{body}return{{{','.join(exports)}}}}})();\n"


def _id(path: str) -> str:
    return "$" + re.sub(r"\W", "_", path.removeprefix("js/").removesuffix(".js"))
