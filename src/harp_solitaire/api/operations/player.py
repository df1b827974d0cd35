"""The player's settings and data: what the page asks for first, export, import and delete."""

import threading
from typing import Any

from ...messages import Message
from ...play import settings
from ...play.transfer import exports, imports, profiles
from ..host import Host, Upload
from ..refusals import RefusedError


async def session(host: Host) -> dict[str, Any]:
    """What the host can do, the player's settings, and their current game."""
    own = await host.read(lambda data: {"settings": data.settings(), "current": data.current})
    return await host.greet() | own


async def save_settings(host: Host, body: dict[str, Any]) -> dict[str, Any]:
    """Change the settings that are named, and return them all. Null removes one."""
    return await host.write(settings.change, settings.checked(body))


async def export(host: Host) -> exports.File:
    """All of the player's data, as one file."""
    return await host.export()


async def import_file(host: Host, body: Upload) -> dict[str, Any]:
    """Add an export to the player's data: all of it, or none."""
    profile = await host.run(_read_export, body, host.most_games, host.cancel)
    return await host.write(profiles.import_profile, profile)


async def delete_player(host: Host) -> dict[str, bool]:
    """Delete the player's games and settings, for every device."""
    await host.delete_player()
    return {"deleted": True}


async def link_device(host: Host) -> dict[str, str]:
    """A link that makes another browser this player, for a day or until the next is made."""
    if url := await host.link_device():
        return {"url": url}
    raise RefusedError(404, "not_found", Message("api.no_private_links"))


def _read_export(upload: Upload, most_games: int, cancel: threading.Event) -> imports.Profile:
    with upload.open() as file:
        return imports.read(file, most_games, cancel)
