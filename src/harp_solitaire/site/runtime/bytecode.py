"""The steps of the build that Pyodide's own Python must take, since bytecode is of one version.

`run_pyodide.js` runs this file alone. Each step writes `result.zip` in the work folder.
"""

import sys

_AT_START = set(sys.modules)

import dis  # noqa: E402
import marshal  # noqa: E402
from collections.abc import Iterator  # noqa: E402
from importlib import import_module  # noqa: E402
from importlib.util import MAGIC_NUMBER, resolve_name  # noqa: E402
from types import CodeType  # noqa: E402
from zipfile import ZipFile, ZipInfo  # noqa: E402

_HEADER = MAGIC_NUMBER + bytes(12)

# Codecs are imported by a name that is only known at run time.
_CODECS = (
    "ascii charmap cp1252 latin_1 raw_unicode_escape unicode_escape utf_8 utf_8_sig "
    "utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le"
)
# C code imports these.
_UNSEEN = "_strptime _pylong copyreg traceback warnings"

# Large modules that the standard library imports only for work that no game does. One is kept all
# the same if this package imports it, or if something imports it on loading.
_UNWANTED = (
    "_ast_unparse _py_abc _pydatetime _pyio _pyrepl _ssl _threading_local argparse bdb bz2 cmd "
    "code codeop compression configparser csv decimal doctest email ftplib getopt gettext gzip "
    "http importlib.metadata lzma mimetypes multiprocessing netrc optparse pdb pickletools "
    "platform plistlib py_compile pydoc pyodide.console pyodide.http rlcompleter runpy "
    "socketserver sqlite3 ssl statistics tarfile tomllib tracemalloc unittest urllib.request "
    "webbrowser xml zoneinfo asyncio.windows_events concurrent.futures.interpreter "
    "concurrent.futures.process pyodide._nodesock_transport"
)


def compile_library() -> None:
    """All of the standard library, as bytecode."""
    with ZipFile("/build/python_stdlib.zip") as library:
        # Pyodide's C code reads the docstrings of its own modules.
        _write(
            {
                f"{name}c": _compile(library.read(name), name, 0 if "pyodide" in name else 2)
                for name in library.namelist()
                if name.endswith(".py")
            }
        )


def compile_bundle() -> None:
    """Our sources as bytecode, and as much of the standard library as they can come to need."""
    ours = {}
    for name, data in _read("sources.zip").items():
        if name.endswith(".py"):
            ours[f"{name}c"] = _compile(data, name, 0 if name.startswith("harp") else 2)
        else:
            ours[name] = data
    library = _read("python_stdlib.zip")
    _write({name: library[name] for name in _needed(ours, library)} | ours)


def _needed(ours: dict[str, bytes], library: dict[str, bytes]) -> set[str]:
    """The library's files that an import statement leads to, wherever in a module it stands."""
    files = {_module_name(file): file for file in library}
    own = {_module_name(file) for file in ours if file.endswith(".pyc")}
    provided = {name.partition(".")[0] for name in (*files, *own, *sys.builtin_module_names)}
    provided |= {"js", "pyodide_js"}
    waiting = [*_AT_START, *_UNSEEN.split(), *(f"encodings.{name}" for name in _CODECS.split())]
    for file in (file for file in ours if file.endswith(".pyc")):
        for name, at_load in _imports(file, ours[file]):
            if file.startswith("harp") and name.partition(".")[0] not in provided:
                # `typing_extensions` stands in for what an older Python lacks.
                if name.partition(".")[0] != "typing_extensions":
                    raise ImportError(f"{file[:-1]} imports {name}, which a browser lacks.")
            elif file.startswith("harp") or at_load or not _is_unwanted(name):
                waiting.append(name)

    # Only importing them shows which of the imports that stand in an `if` or a `try` are made.
    for name in sorted(files.keys() & waiting):
        import_module(name)
    waiting += _loaded_by(set(waiting), files, library)

    kept: set[str] = set()
    while waiting:
        name = waiting.pop()
        if name in files and name not in kept:
            kept.add(name)
            waiting.append(name.rpartition(".")[0])
            found = _imports(files[name], library[files[name]])
            waiting += [other for other, _ in found if not _is_unwanted(other)]
    return {files[name] for name in kept}


def _loaded_by(names: set[str], files: dict[str, str], library: dict[str, bytes]) -> set[str]:
    """The modules in memory that these import on loading, however indirectly."""
    found, waiting = set(), list(names)
    while waiting:
        name = waiting.pop()
        if name in files and name in sys.modules and name not in found:
            found.add(name)
            imports = _imports(files[name], library[files[name]])
            waiting += [other for other, at_load in imports if at_load]
    return found


def _imports(file: str, bytecode: bytes) -> Iterator[tuple[str, bool]]:
    """Each name that might be a module that a file imports, and whether that is on loading."""
    package = file.rpartition("/")[0].replace("/", ".")
    top = marshal.loads(bytecode[len(_HEADER) :])
    waiting = [top]
    while waiting:
        code = waiting.pop()
        waiting += [value for value in code.co_consts if isinstance(value, CodeType)]
        if dis.opmap["IMPORT_NAME"] not in code.co_code[::2]:
            continue
        for name, level, members in dis._find_imports(code):  # type: ignore[attr-defined]
            module = resolve_name("." * level + name, package)
            for found in (module, *(f"{module}.{member}" for member in members or ())):
                yield found, code is top


def _is_unwanted(name: str) -> bool:
    return any(f"{name}.".startswith(f"{unwanted}.") for unwanted in _UNWANTED.split())


def _module_name(file: str) -> str:
    return file.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _compile(source: bytes, name: str, optimize: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return _HEADER + marshal.dumps(code)


def _read(name: str) -> dict[str, bytes]:
    with ZipFile(f"/build/{name}") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _write(files: dict[str, bytes]) -> None:
    with ZipFile("/build/result.zip", "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
