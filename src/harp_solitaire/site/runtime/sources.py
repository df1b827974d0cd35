"""The files of this package that a browser gets, and those of the libraries that they import."""

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from .networks import delta_encoded

PACKAGE = Path(__file__).parents[2]
LIBRARIES = ("jinja2", "markupsafe")

_TAKEN = (
    "__init__.py",
    "messages",
    "engine",
    "formats",
    "kernel",
    "solver",
    "coach",
    "deals",
    "habits",
    "advice",
    "play",
    "api",
    "page/__init__.py",
    "page/catalogues.py",
    "page/reading.py",
    "page/links.py",
    "page/illustrations.py",
    "page/rendering.py",
    "page/templates",
    "site/__init__.py",
    "site/device",
)
_LEFT_OUT = (
    "advice/drills/mining",
    "advice/puzzles/mining",
    "coach/training",
    "deals/gentle/mining.py",
    "solver/tuning.py",
)
_STAND_INS = {
    "messages/cldr.py": "cldr.py",
    "kernel/buffers.py": "buffers.py",
    "kernel/compiling.py": "compiling.py",
    "kernel/intrinsics.py": "intrinsics.py",
    "coach/intrinsics.py": "intrinsics.py",
    "coach/threads.py": "threads.py",
}


def sources() -> dict[str, bytes]:
    """Each file's content, by its path from a folder that Python imports from."""
    found = {}
    for file in (file for taken in _TAKEN for file in _files_at(PACKAGE / taken)):
        name = file.relative_to(PACKAGE).as_posix()
        if name.startswith(_LEFT_OUT):
            continue
        if name in _STAND_INS:
            data = (Path(__file__).with_name("stand_ins") / _STAND_INS[name]).read_bytes()
        elif file.suffix == ".npz":
            name, data = name.removesuffix(".npz") + ".delta", delta_encoded(file)
        else:
            data = file.read_bytes()
        found[f"{PACKAGE.name}/{name}"] = data
    for library in LIBRARIES:
        for file in Path(str(files(library))).glob("*.py"):
            found[f"{library}/{file.name}"] = file.read_bytes()
    return dict(sorted(found.items()))


def _files_at(path: Path) -> Iterator[Path]:
    for file in [path, *path.rglob("*")]:
        if file.is_file() and "__pycache__" not in file.parts and not file.name.startswith("."):
            yield file
