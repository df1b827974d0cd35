import gzip
import json
import sys
from pathlib import Path

import pytest

from harp_solitaire.site.runtime import BuildError, build_runtime, download, tools


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(tools, "user_cache_path", lambda *_, **__: tmp_path)
    return tmp_path / "site"


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_a_second_build_is_the_same_and_has_nothing_to_do(built, tmp_path):
    build_runtime(tmp_path, pytest.fail)
    assert contents(tmp_path) == contents(built / "runtime")


def test_it_leaves_the_page_room_within_eight_megabytes(built):
    files = contents(built / "runtime").values()
    assert sum(len(gzip.compress(data, 6)) for data in files) < 7_300_000


@pytest.mark.parametrize(
    ("npm", "message"),
    [
        ("sys.exit('offline')", "Is there a connection.*\noffline"),
        (f"open(sys.argv[-1] + '/pyodide-{download.PYODIDE.version}.tgz', 'w')", "wrong hash"),
    ],
)
def test_a_failed_download_is_explained_and_not_kept(empty_cache, monkeypatch, npm, message):
    monkeypatch.setattr(
        download, "node_program", lambda _: [sys.executable, "-c", f"import sys; {npm}"]
    )
    with pytest.raises(BuildError, match=message):
        download.PYODIDE.files(print)
    assert not list(empty_cache.iterdir())


def test_without_the_extra_it_says_what_to_install(empty_cache, monkeypatch, tmp_path):
    monkeypatch.setattr(tools, "find_spec", lambda _: None)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BuildError, match=r"harp-solitaire\[site\]"):
        build_runtime(tmp_path / "runtime", print)


def test_the_idb_that_is_bundled_is_the_one_whose_types_are_checked():
    lock = json.loads((Path(__file__).parents[3] / "package-lock.json").read_text())
    assert lock["packages"]["node_modules/idb"]["integrity"] == download.IDB.integrity


def test_the_cache_does_not_grow_for_ever(empty_cache):
    tools.cached("other-1", lambda file: file.touch())
    for version in range(20):
        tools.cached(f"kernels-{version}", lambda file: file.touch())
    assert len(list(empty_cache.glob("kernels-*"))) == 8
    assert (empty_cache / "other-1").exists()
