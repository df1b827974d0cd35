"""`harp play`: the game, for one player."""

import sys
from threading import Thread
from typing import Annotated

import typer

from .exits import fail

_USUAL_PORT = 8617


def play(
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, help=f"The port. By default {_USUAL_PORT}, or the next that is free."
        ),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the game in a browser.")] = True,
    lan: Annotated[
        bool, typer.Option("--lan", help="Show a code that opens the game on your phone.")
    ] = False,
) -> None:
    """Play in your browser."""
    import webbrowser

    from ..server import running
    from ..server.app import create_app
    from ..server.lan import lan_key
    from ..server.settings import Settings, SettingsError
    from ..store.errors import StoreError

    ports = [*range(_USUAL_PORT, _USUAL_PORT + 20), 0] if port is None else [port]
    try:
        settings = Settings.from_environment().at_home()
        listener = running.listen("0.0.0.0" if lan else "127.0.0.1", ports)
        key = lan_key(settings.data_dir.expanduser()) if lan else None
        app = create_app(settings, hosted=False, lan_key=key)
    except (SettingsError, StoreError) as error:
        fail(str(error))
    port = listener.getsockname()[1]
    url = f"http://127.0.0.1:{port}/"
    print(f"Harp Solitaire is at {url} (Ctrl-C stops it)", flush=True)
    if key:
        _show_code(f":{port}/join?key={key}")
    if browser:
        Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    running.run_at_home(app, settings, listener)


def _show_code(rest: str) -> None:
    import segno

    from ..server.lan import lan_addresses

    links = [f"http://{address}{rest}" for address in lan_addresses()]
    if not links:
        print("This computer is on no network, so a phone cannot reach it.", flush=True)
        return
    print("\nOn a phone on the same network, scan this. Whoever has it can play as you.")
    # The compact code is drawn in half blocks, and the other in coloured spaces.
    has_blocks = b"?" not in "▀▄█".encode(sys.stdout.encoding, "replace")
    segno.make(links[0]).terminal(compact=has_blocks, border=2)
    print(*links, sep="\nor ", flush=True)
