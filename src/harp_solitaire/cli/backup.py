"""`harp backup`: a copy of the database."""

from pathlib import Path
from typing import Annotated

import typer

from .exits import fail


def backup(
    file: Annotated[
        Path | None,
        typer.Argument(help="The new file, or a folder for it. By default, a dated name here."),
    ] = None,
) -> None:
    """Copy every player's saved games to a file. The server may go on running."""
    import time

    from ..server.platforms import hosted_settings
    from ..server.settings import SettingsError
    from ..store.backup import back_up
    from ..store.errors import StoreError

    try:
        url = hosted_settings().database
        file = file or Path()
        if file.is_dir():
            suffix = "sqlite3" if url.drivername == "sqlite" else "dump"
            file /= time.strftime(f"harp-%Y%m%d-%H%M%S.{suffix}")
        back_up(url, file)
    except (SettingsError, StoreError) as error:
        fail(str(error))
    print(file)
