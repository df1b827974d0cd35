"""`harp build`: the whole game as a static site."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from .exits import fail


def build(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the site.")],
    url: Annotated[
        str, typer.Option(help="Its address to be. With it, shared links show a picture.")
    ] = "",
    contact: Annotated[
        str | None, typer.Option(envvar="HARP_CONTACT", help="Where players send reports.")
    ] = None,
) -> None:
    """Write the game as plain files, which need no server and work offline."""
    from ..site.build import build as build_site

    if url and not url.startswith(("https://", "http://")):
        fail("--url is a whole address, like https://example.org/harp/.")
    build_site(folder, url=url, contact=contact, say=lambda step: print(step, file=sys.stderr))
    print(f"The site is in {folder}. Any static host can serve it. To try it here:")
    print(f'  python3 -m http.server --bind 127.0.0.1 --directory "{folder}"')
