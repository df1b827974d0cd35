"""The disk cache of compiled code: its key, and its repair."""

import ast
import inspect
import pkgutil
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path

import numba
import pytest
from numba.extending import is_jitted

import harp_solitaire
from harp_solitaire.kernel import compiling

PACKAGE = Path(harp_solitaire.__file__).parent


def compiled_functions():
    """Each compiled function and intrinsic, from every module of the package that names Numba."""
    found = set()
    for file in PACKAGE.rglob("*.py"):
        if any(word in file.read_text("utf-8") for word in ("numba", "compiling import")):
            name = ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts)
            for value in vars(import_module(name)).values():
                if is_jitted(value) or type(value).__name__ == "_Intrinsic":
                    found.add(inspect.unwrap(value))
    return found


def files_behind(function):
    """A function's own file, and those of the package that it takes a global name from."""
    module = inspect.getmodule(function)
    yield Path(module.__file__)
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.ImportFrom) and node.level:
            origin = resolve_name("." * node.level + (node.module or ""), module.__package__)
            for alias in node.names:
                if (alias.asname or alias.name) in function.__code__.co_names:
                    value = pkgutil.resolve_name(f"{origin}:{alias.name}")
                    yield Path(
                        (value if inspect.ismodule(value) else import_module(origin)).__file__
                    )


def test_the_key_covers_all_compiled_source():
    files = {file for function in compiled_functions() for file in files_behind(function)}
    assert {"layout.py", "levels.py", "network.py", "gradients.py"} <= {f.name for f in files}
    assert files <= set(compiling.keyed_sources())


def double(number):
    return 2 * number


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Call an entry as a new process would, with a cache of its own. True if it was compiled."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(compiling, "_cached_entries", [])

    def call():
        double.__qualname__ = "double"
        compiling.source_digest.cache_clear()
        dispatcher = compiling.entry(double)
        assert dispatcher(21) == 42
        return not dispatcher.stats.cache_hits

    yield call
    compiling.source_digest.cache_clear()


def test_an_edit_to_another_keyed_file_compiles_again(start, tmp_path, monkeypatch):
    other = tmp_path / "other.py"
    monkeypatch.setattr(compiling, "keyed_sources", lambda: [other])
    other.write_text("LIMIT = 1")
    assert [start(), start()] == [True, False]
    other.write_text("LIMIT = 2")
    assert start()


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("kept", [0, 0.5, 0.99])
def test_an_emptied_or_cut_file_is_compiled_again_once(start, tmp_path, suffix, kept):
    start()
    (file,) = tmp_path.rglob(f"*.{suffix}")
    whole = file.read_bytes()
    file.write_bytes(whole[: int(len(whole) * kept)])
    assert [start(), start()] == [True, False]
