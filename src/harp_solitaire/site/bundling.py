"""The page's scripts and styles, joined by esbuild so that a first visit makes few requests."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from zipfile import ZipFile

from ..page import bundle
from .runtime import download
from .runtime.tools import cached, digest, node_program, run

SCRIPT = "site/table.js"
STYLES = "site/table.css"

_OWN_SCRIPTS = Path(__file__).with_name("js")
_OPTIONS = (
    "--bundle",
    "--minify",
    "--target=es2022",
    "--charset=utf8",
    "--loader:.svg=dataurl",
    "--loader:.png=dataurl",
)
# Each entry is the file that is made, without its suffix, and then its source.
_TABLE = "site/table=site/js/table/main.js", "--splitting", "--chunk-names=site/[name]-[hash]"
_WORKER = "site/worker=site/js/worker/main.js"
_STYLES = (
    f"site/table=page/static/{bundle.ALL_STYLES}",
    *(f"static/css/{name}=page/static/css/{name}.css" for name in ("art", "pages", "figures")),
)
_READING = (
    "static/js/art/pages=page/static/js/art/pages.js",
    "site/reading=site/js/reading.js",
)
# A rules page loads both reading scripts, so they must share the module that draws its cards.
_SHARING = "--splitting", "--chunk-names=site/shared-[hash]"


def bundled(facts: Mapping[str, object], say: Callable[[str], None]) -> dict[str, bytes]:
    """The files, by their paths in a version's folder. `facts` are those of `js/built.d.ts`."""
    files = sources(facts, say)
    return {
        **esbuild(files, ["--format=esm", *_TABLE], say),
        **esbuild(files, ["--format=esm", _WORKER, *_STYLES], say),
        **esbuild(files, ["--format=esm", *_SHARING, *_READING], say),
    }


def imported_by_script(folder: Path) -> list[str]:
    """What `SCRIPT` shares with the screens, which load later. `folder` is a version's."""
    names = re.findall(r'(?:from|import)"\./([\w-]+\.js)"', (folder / SCRIPT).read_text("utf-8"))
    return [f"site/{name}" for name in names]


def sources(facts: Mapping[str, object], say: Callable[[str], None]) -> dict[str, bytes]:
    """All that the scripts and styles may import, laid out as in the package."""
    folders = {"page/static": bundle.STATIC, "site/js": _OWN_SCRIPTS}
    found = {
        f"{prefix}/{name}": path.read_bytes()
        for prefix, folder in folders.items()
        for name, path in bundle.files(folder).items()
    }
    built = (f"export const {name} = {json.dumps(value)};\n" for name, value in facts.items())
    return found | {
        "site/js/built.js": "".join(built).encode(),
        f"page/static/{bundle.ALL_STYLES}": bundle.joined_styles().encode(),
        **{f"node_modules/idb/{name}": data for name, data in download.IDB.files(say).items()},
    }


def esbuild(
    files: Mapping[str, bytes], arguments: Sequence[str], say: Callable[[str], None]
) -> dict[str, bytes]:
    """What esbuild writes when it is run among these files."""
    words = [*_OPTIONS, *arguments]

    def make(result: Path) -> None:
        work = result.parent
        program = {f"esbuild/{name}": data for name, data in download.ESBUILD.files(say).items()}
        for name, data in {**files, **program}.items():
            (work / name).parent.mkdir(parents=True, exist_ok=True)
            (work / name).write_bytes(data)
        command = *node_program("node"), "esbuild/bin/esbuild", "--outdir=out", *words
        run("The page's scripts could not be bundled.", *command, cwd=work)
        with ZipFile(result, "w") as archive:
            for name, path in bundle.files(work / "out").items():
                archive.write(path, name)

    recipe = json.dumps([download.ESBUILD.version, words, list(files)]).encode()
    with ZipFile(cached(f"scripts-{digest(recipe, *files.values())}.zip", make)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
