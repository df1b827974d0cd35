"""The solver's and the coach's compiled code, as a library that Pyodide can load."""

import sys
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from ...kernel.compiling import source_digest
from .tools import cached, digest, linker, run

# Numba must leave the code as it is: what suits this machine's processor does not suit WebAssembly.
_PLAIN_CODE = {
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
    "NUMBA_OPT": "0",
    "NUMBA_LOOP_VECTORIZE": "0",
    "NUMBA_SLP_VECTORIZE": "0",
    "NUMBA_BOUNDSCHECK": "0",
    "NUMBA_DISABLE_JIT": "0",
    "PYTHONHASHSEED": "0",
}
# With no symbol left undefined, the link fails should compiled code ever allocate or call out.
_LINK = ("-shared", "--experimental-pic", "--unresolved-symbols=report-all", "--strip-all")


def kernels(say: Callable[[str], None]) -> bytes:
    def make(file: Path) -> None:
        link, code = linker(), file.with_suffix(".o")
        say("Compiling the solver and the coach to WebAssembly. This takes a minute, once.")
        env = _PLAIN_CODE | {"NUMBA_CACHE_DIR": str(file.parent)}
        lower = sys.executable, "-P", "-m", f"{__package__}.lowering"
        run("The solver could not be compiled to WebAssembly.", *lower, code, env=env)
        run("The solver's WebAssembly could not be linked.", *link, *_LINK, code, "-o", file)

    here = Path(__file__)
    key = digest(
        " ".join([source_digest(), version("numba"), version("llvmlite")]).encode(),
        here.read_bytes(),
        here.with_name("lowering.py").read_bytes(),
    )
    return cached(f"kernels-{key}.wasm", make).read_bytes()
