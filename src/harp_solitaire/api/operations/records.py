"""Records, read in and written out."""

from typing import Literal

from ...formats import read_record
from ...play.games import own_games, wire
from ...play.games.saved import SavedGame
from ...play.transfer import exports
from ..host import Host
from .games import whole_game


async def open_record(host: Host, body: bytes, game: str | None = None) -> wire.WholeGame:
    """Start a game from a record or a position. Statistics leave it out.

    `game` is for a file that names none.
    """
    saved = await host.run(_recorded, body, game)
    return await host.write(whole_game, lambda storage: own_games.add(storage, saved))


async def check_record(host: Host, body: bytes, game: str | None = None) -> wire.Replay:
    """Check a record, and store nothing."""
    return wire.replay(await host.run(_recorded, body, game))


async def download_record(
    host: Host, game_id: str, as_: Literal["text", "json"] = "text"
) -> exports.File:
    """A game's record. A game that began from a position has only a JSON one."""
    return await host.run(exports.record, await host.read(own_games.load, game_id), as_)


def _recorded(record: bytes, game: str | None) -> SavedGame:
    return SavedGame.recorded(read_record(record, game=game))
