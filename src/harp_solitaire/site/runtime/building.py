"""The folder that `site/js/python.js` loads."""

import io
import json
import struct
import zlib
from collections.abc import Callable
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from . import download
from .kernels import kernels
from .sources import PACKAGE, sources
from .tools import cached, digest, node_program, run

_HERE = Path(__file__).parent


def build_runtime(folder: Path, say: Callable[[str], None]) -> None:
    """Write all that a browser needs to run this package. The same source gives the same bytes."""
    pyodide = download.PYODIDE.files(say)
    ours = sources() | {f"{PACKAGE.name}/kernel/kernels.wasm": kernels(say)}
    library = _in_pyodide("compile_library", pyodide, say, "Compiling Python's standard library.")
    inputs = pyodide | {"python_stdlib.zip": library, "sources.zip": _zip(ours)}
    bundle = _in_pyodide("compile_bundle", inputs, say, "Compiling the game's Python.")

    # Some hosts do not know .mjs, and a browser runs no module that has the wrong media type.
    written = {
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "library.bin": _library(bundle),
    }
    index = {
        "sizes": {name: len(data) for name, data in written.items()},
        "lock": {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}},
    }
    written["runtime.json"] = json.dumps(index).encode()
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in written.items():
        (folder / name).write_bytes(data)


def _in_pyodide(task: str, files: dict[str, bytes], say: Callable[[str], None], news: str) -> bytes:
    """What a function of `bytecode` makes of these files, which include Pyodide's own."""
    files = files | {
        "bytecode.py": (_HERE / "bytecode.py").read_bytes(),
        "run.mjs": (_HERE / "run_pyodide.js").read_bytes(),
    }

    def make(result: Path) -> None:
        node, work = node_program("node"), result.parent
        say(news)
        for name, data in files.items():
            (work / name).write_bytes(data)
        run("Python could not be compiled for the browser.", *node, work / "run.mjs", work, task)
        (work / "result.zip").replace(result)

    return cached(f"{task}-{digest(*files.values())}.zip", make).read_bytes()


def _zip(files: dict[str, bytes]) -> bytes:
    with ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)
    return data.getvalue()


def _library(bundle: bytes) -> bytes:
    """A line of JSON with each file's path and size, and then the files, all in one gzip stream.

    It is compressed here, since file servers do not compress a type that they do not know. The
    browser unpacks it far sooner than Python would a zip. It is not named .gz, since some servers
    would then have the browser unpack it on arrival.
    """
    with ZipFile(io.BytesIO(bundle)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    networks = {name: files.pop(name) for name in [*files] if name.endswith(".delta")}
    sizes = json.dumps([[name, len(data)] for name, data in (files | networks).items()])
    return _gzip(b"".join([sizes.encode(), b"\n", *files.values()]), b"".join(networks.values()))


def _gzip(code: bytes, networks: bytes) -> bytes:
    """One stream, since a browser reads no more. Weights pack tighter without short matches."""
    first = zlib.compressobj(9, wbits=16 + zlib.MAX_WBITS)  # This writes gzip's header.
    rest = zlib.compressobj(9, wbits=-zlib.MAX_WBITS, strategy=zlib.Z_FILTERED)
    parts = first.compress(code), first.flush(zlib.Z_SYNC_FLUSH), rest.compress(networks)
    trailer = struct.pack("<II", zlib.crc32(code + networks), len(code) + len(networks))
    return b"".join([*parts, rest.flush(), trailer])
