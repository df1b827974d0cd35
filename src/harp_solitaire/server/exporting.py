"""A player's export from the database, with whatever can be saved if the database is damaged."""

from contextlib import closing, suppress

from sqlalchemy import URL

from ..play.transfer import exports
from ..store.damage import salvage
from ..store.database import Database
from ..store.errors import DamagedError
from ..store.players import Player
from ..store.storage import SqlStorage


def export(url: URL, player: Player) -> exports.File:
    """This runs in the jobs' process, so it opens the database for itself."""
    with closing(Database(url)) as database:
        with suppress(DamagedError), database.reading() as db:
            return exports.export(SqlStorage(db, player, most_games=0))
        rescued, unreadable = salvage(database, player)
        return exports.export(rescued, unreadable=unreadable)
