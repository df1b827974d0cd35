"""The table's files, and the page that names them.

The page names its files under static/@DIGEST/, where the digest covers all of them. Imports are
relative, so they inherit it, and an upgrade or an edit changes every address at once.
"""

import hashlib
from pathlib import Path

STATIC = Path(__file__).with_name("static")


def files(folder: Path = STATIC) -> dict[str, Path]:
    paths = (path for path in folder.rglob("[!.]*.*") if path.is_file())
    return dict(sorted((path.relative_to(folder).as_posix(), path) for path in paths))


def digest(folder: Path = STATIC) -> str:
    total = hashlib.sha256()
    for name, path in files(folder).items():
        total.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return total.hexdigest()[:10]


def table_page(version: str, folder: Path = STATIC) -> str:
    """It names all its modules at once: following their imports takes a round trip a level."""
    modules = (name for name in files(folder) if name.endswith(".js"))
    links = "".join(f'<link rel="modulepreload" href="/static/{name}">' for name in modules)
    page = (folder / "index.html").read_text("utf-8").replace("</head>", links + "</head>")
    return page.replace('="/static/', f'="/static/@{version}/')
