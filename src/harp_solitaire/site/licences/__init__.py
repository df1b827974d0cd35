"""The licences of all that a static site sends to a browser.

The texts beside this file are their makers' own. Pyodide's `Makefile.envs` and `cpython/Makefile`
say what is linked into it, so read them again with each new version.
"""

from collections.abc import Callable
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from ..runtime import download
from ..runtime.sources import LIBRARIES


class Part(NamedTuple):
    name: str
    use: str
    text: str
    source: str = ""


_PYODIDE_SOURCE = f"https://github.com/pyodide/pyodide/tree/{download.PYODIDE.version}"
_PYTHON = "Python, with part of its standard library, compiled without docstrings"

_IN_PYODIDE = (
    ("Pyodide", "Python for browsers", "pyodide", _PYODIDE_SOURCE),
    ("hiwire", "part of Pyodide", "pyodide", "https://github.com/pyodide/hiwire"),
    ("StackFrame", "part of Pyodide", "stackframe", ""),
    ("CPython", _PYTHON, "cpython", "https://github.com/python/cpython"),
    ("Smaller parts of CPython", "as its manual lists them", "cpython-parts", ""),
    ("bzip2", "part of CPython", "bzip2", ""),
    ("Expat", "part of CPython", "expat", ""),
    ("Global Unbounded Sequences", "part of CPython", "gus", ""),
    ("HACL*", "part of CPython", "hacl", ""),
    ("libffi", "part of CPython", "libffi", ""),
    ("liblzma", "part of CPython, from XZ Utils", "xz", ""),
    ("mimalloc", "part of CPython", "mimalloc", ""),
    ("mpdecimal", "part of CPython", "mpdecimal", ""),
    ("pyzstd", "part of CPython", "pyzstd", ""),
    ("SQLite", "part of CPython", "sqlite", ""),
    ("uvloop", "part of CPython", "uvloop", ""),
    ("zlib", "part of CPython", "zlib", ""),
    ("Zstandard (zstd)", "part of CPython", "zstd", ""),
    ("Emscripten", "runs C in a browser", "emscripten", ""),
    ("LLVM's runtime libraries", "part of Emscripten", "llvm", ""),
    ("MiniLZ4", "part of Emscripten", "minilz4", ""),
    ("musl", "part of Emscripten", "musl", ""),
)


def parts(say: Callable[[str], None]) -> list[Part]:
    idb = download.IDB.files(say)["LICENSE"].decode()
    return [
        Part("Harp Solitaire", "the game", _installed("harp-solitaire")),
        Part("idb", "stores your games", idb),
        *(
            Part(distribution(name).name, "writes rules pages", _installed(name))
            for name in LIBRARIES
        ),
        *(Part(name, use, _beside(file), source) for name, use, file, source in _IN_PYODIDE),
    ]


def _installed(package: str) -> str:
    files = distribution(package).files or ()
    return "\n\n".join(file.read_text("utf-8") for file in files if "LICENSE" in file.name)


def _beside(name: str) -> str:
    return Path(__file__).with_name(f"{name}.txt").read_text("utf-8")
