"""The npm packages that the build needs. npm fetches them, with the user's settings."""

import base64
import hashlib
import tarfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from .tools import BuildError, cached, node_program, run


class Package(NamedTuple):
    name: str
    version: str
    integrity: str
    """As `npm view NAME@VERSION dist.integrity` gives it."""
    wanted: tuple[str, ...]

    def files(self, say: Callable[[str], None]) -> dict[str, bytes]:
        """The files that are wanted, by their paths in the package."""
        name = f"{self.name}-{self.version}.tgz"
        file = cached(name, lambda new: self._fetch(new, say))
        if not self._is_pinned(file):  # It was damaged in the cache.
            file.unlink(missing_ok=True)
            file = cached(name, lambda new: self._fetch(new, say))
        with tarfile.open(file) as archive:
            found = {member.name.partition("/")[2]: member for member in archive}
            opened = {path: archive.extractfile(found[path]) for path in self.wanted}
            return {path: data.read() for path, data in opened.items() if data}

    def _fetch(self, file: Path, say: Callable[[str], None]) -> None:
        npm, title = node_program("npm"), f"{self.name} {self.version}"
        say(f"Downloading {title}.")
        options = "--ignore-scripts", "--no-update-notifier", "--fetch-retries=0"
        command = "pack", f"{self.name}@{self.version}", *options, "--pack-destination", file.parent
        run(f"npm could not download {title}. Is there a connection?", *npm, *command)
        if not self._is_pinned(file):
            raise BuildError(f"What npm gave as {title} has the wrong hash.")

    def _is_pinned(self, file: Path) -> bool:
        hashed = base64.b64encode(hashlib.sha512(file.read_bytes()).digest())
        return f"sha512-{hashed.decode()}" == self.integrity


# CPython, compiled to WebAssembly.
PYODIDE = Package(
    "pyodide",
    "314.0.8",
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
    (
        "pyodide.asm.mjs",
        "pyodide.asm.wasm",
        "pyodide-lock.json",
        "pyodide.mjs",
        "python_stdlib.zip",
    ),
)

# The bundler. Its WebAssembly build is one package, with one hash, for every platform.
ESBUILD = Package(
    "esbuild-wasm",
    "0.28.2",
    "sha512-GccVwhv3mmOUVQHCQm2Ox/rby8n/EqUwvZxE6Pjfikrq/lWw9g9WX/u9EykWnpot3Ko6j426DgQdea2xWKIAQA==",
    ("package.json", "bin/esbuild", "esbuild.wasm", "wasm_exec.js", "wasm_exec_node.js"),
)

# IndexedDB with promises. package.json names the same version, for its types.
IDB = Package(
    "idb",
    "8.0.4",
    "sha512-jd0ITCrN+Zah4J7R/Z2jnR3W7A4BXDAjmo62MwWuSjxCiueUAf7X5rbodEdidWzeknwXHmLpdZkoiiCppNi30Q==",
    ("package.json", "build/index.js", "LICENSE"),
)
