"""A damaged database: finding the damage, and reading what is left."""

import sqlite3
from contextlib import suppress

from sqlalchemy import func, select

from ..play.storage.memory import MemoryStorage
from .database import Database
from .errors import DamagedError
from .players import Player
from .storage import LONG_COLUMNS, ZEROED, SqlStorage, row_of
from .tables import games

_TEXT = " || ".join(LONG_COLUMNS)
_COUNT_ZEROED = f"SELECT count(*) FROM games WHERE instr(CAST({_TEXT} AS BLOB), x'00')"


def find_damage(connection: sqlite3.Connection) -> str | None:
    """The first fault in a SQLite database. This reads all of it."""
    try:
        (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            return str(verdict).splitlines()[-1]
        (zeroed,) = connection.execute(_COUNT_ZEROED).fetchone()
    except sqlite3.DatabaseError as error:
        if isinstance(error, sqlite3.OperationalError):
            raise
        return str(error)
    return ZEROED if zeroed else None


def salvage(database: Database, player: Player) -> tuple[MemoryStorage, int]:
    """What can be read of a player's data, and how many of their games cannot."""
    rescued, unreadable = MemoryStorage(), 0
    rescued.current = player.current_game
    with suppress(DamagedError), database.reading() as db:
        rescued.set_settings(SqlStorage(db, player, most_games=0).settings())
    with suppress(DamagedError), database.reading() as db:
        rescued.set_progress(SqlStorage(db, player, most_games=0).progress())
    for key in _keys(database, player):
        try:
            with database.reading() as db:
                found = db.execute(select(games).where(games.c.key == key)).first()
                if found and found.player == player.id:
                    rescued.insert([row_of(found._asdict())])
        except DamagedError:
            unreadable += 1
    return rescued, unreadable


def _keys(database: Database, player: Player) -> list[int] | range:
    """The keys of the player's games, from the index. If that is damaged too, every key."""
    with suppress(DamagedError), database.reading() as db:
        return sorted(db.scalars(select(games.c.key).where(games.c.player == player.id)))
    with database.reading() as db:
        return range(1, (db.scalar(select(func.max(games.c.key))) or 0) + 1)
