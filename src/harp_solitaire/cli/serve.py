"""`harp serve`: the game, for many players."""

from typing import Annotated

import typer

from .exits import fail


def serve(
    host: Annotated[
        str | None,
        typer.Option(
            envvar="HARP_HOST", help="The address. By default 127.0.0.1, or all with $PORT."
        ),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(
            envvar="HARP_PORT", min=0, max=65535, help="The port. By default $PORT, or 8000."
        ),
    ] = None,
    workers: Annotated[
        int, typer.Option(envvar="HARP_WORKERS", min=1, max=256, help="Server processes.")
    ] = 1,
) -> None:
    """Host the game for many players, with no sign-up."""
    from ..server import platforms, running
    from ..server.settings import SettingsError
    from ..store.database import Database
    from ..store.errors import StoreError

    try:
        given = host, port
        host, port = platforms.address(*given)
        settings = platforms.hosted_settings()
        platforms.check_games_will_last(settings, *given)
        listener = running.listen(host, [port])
        Database(settings.database).close()  # A bad database is reported once, not by every worker.
    except (SettingsError, StoreError) as error:
        fail(str(error))
    name = f"[{host}]" if ":" in host else host
    print(f"Harp Solitaire is at http://{name}:{listener.getsockname()[1]}/", flush=True)
    running.run_hosted(settings, listener, workers)
