"""Python starts from any static host, and says so if it cannot."""

import shutil

import pytest

from support.runtime import Worker, WorkerError, static_host


def test_it_loads_each_file_once_from_a_host_that_does_not_know_webassembly(chromium, built):
    with static_host(built, wasm_type="text/plain") as (url, asked), chromium.new_page() as page:
        worker = Worker(page, url)
        shares = worker.load()
        assert worker.run("from harp_solitaire import advice; advice.warm_up(); advice.is_ready()")
    assert shares == sorted(shares) and shares[0] < 1 and shares[-1] == 1
    files = list((built / "runtime").iterdir())
    assert sorted(asked[5:]) == sorted(f"/{built.name}/runtime/{file.name}" for file in files)


@pytest.mark.parametrize("name", ["library.bin", "pyodide.asm.wasm", "pyodide.js", "runtime.json"])
@pytest.mark.parametrize("fault", ["missing", "cut short"])
def test_a_bad_file_is_an_error(chromium, built, tmp_path, name, fault):
    file = shutil.copytree(built / "runtime", tmp_path / "runtime") / name
    file.unlink() if fault == "missing" else file.write_bytes(file.read_bytes()[:100])
    with (
        static_host(tmp_path) as (url, _),
        chromium.new_page() as page,
        pytest.raises(WorkerError) as raised,
    ):
        Worker(page, url).load()
    uncompilable = (name, fault) == ("pyodide.asm.wasm", "cut short")
    assert raised.value.kind == ("webassembly" if uncompilable else "download")


@pytest.mark.parametrize(
    ("before", "message", "kind"),
    [
        ("delete globalThis.WebAssembly", "no WebAssembly", "webassembly"),
        (
            "WebAssembly.instantiate = async (m, i) => { if (i) throw Error('No'); }",
            "No",
            "webassembly",
        ),
        (
            "WebAssembly.instantiate = async (m, i) => { if (i) throw RangeError('Full'); }",
            "Full",
            "memory",
        ),
    ],
)
def test_failing_webassembly_is_an_error(chromium, built, before, message, kind):
    with (
        static_host(built) as (url, _),
        chromium.new_page() as page,
        pytest.raises(WorkerError, match=message) as raised,
    ):
        Worker(page, url).load(before)
    assert raised.value.kind == kind
