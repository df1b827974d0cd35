"""Pyodide, which is CPython compiled to WebAssembly. npm fetches it, with the user's settings."""

import base64
import hashlib
import tarfile
from collections.abc import Callable
from pathlib import Path

from .tools import BuildError, cached, node_program, run

VERSION = "314.0.8"
INTEGRITY = "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="  # noqa: E501
"""As `npm view pyodide@VERSION dist.integrity` gives it."""

_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


def pyodide(say: Callable[[str], None]) -> dict[str, bytes]:
    """The package's files, by name."""

    def fetch(file: Path) -> None:
        npm = node_program("npm")
        say(f"Downloading Pyodide {VERSION}.")
        failure = f"npm could not download Pyodide {VERSION}. Is there a connection?"
        options = "--ignore-scripts", "--no-update-notifier", "--fetch-retries=0"
        run(
            failure, *npm, "pack", f"pyodide@{VERSION}", *options, "--pack-destination", file.parent
        )
        if not _is_pinned(file):
            raise BuildError(f"What npm gave as Pyodide {VERSION} has the wrong hash.")

    name = f"pyodide-{VERSION}.tgz"
    file = cached(name, fetch)
    if not _is_pinned(file):  # It was damaged in the cache.
        file.unlink(missing_ok=True)
        file = cached(name, fetch)
    with tarfile.open(file) as archive:
        found = {Path(member.name).name: archive.extractfile(member) for member in archive}
        return {name: data.read() for name, data in found.items() if data and name in _FILES}


def _is_pinned(file: Path) -> bool:
    hashed = base64.b64encode(hashlib.sha512(file.read_bytes()).digest())
    return f"sha512-{hashed.decode()}" == INTEGRITY
