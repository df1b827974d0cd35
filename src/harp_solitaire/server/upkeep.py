"""What a server does by itself: look for damage at its start, and sweep every hour."""

import asyncio
import logging
import sqlite3
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from ..store import players
from ..store.damage import find_damage
from ..store.database import Database
from ..store.errors import DamagedError, UnavailableError
from ..store.storage import forget_requests, with_old_requests
from .state import AppState

log = logging.getLogger(__name__)


async def keep_up(state: AppState) -> None:
    with suppress(UnavailableError):
        await run_in_threadpool(_look_for_damage, state.database)
    while True:
        with suppress(UnavailableError):
            await run_in_threadpool(_sweep, state)
        await asyncio.sleep(3600)


def _look_for_damage(database: Database) -> None:
    with database.reading() as db:
        driver = db.connection.driver_connection
        if isinstance(driver, sqlite3.Connection) and (fault := find_damage(driver)):
            raise DamagedError(fault)


def _sweep(state: AppState) -> None:
    """In small transactions, so that moves get in between."""
    if state.hosted:
        with state.database.writing() as db:
            players.note_day_served(db)
    while state.hosted and state.settings.idle_days:
        with state.database.writing() as db:
            expired = players.expire(db, state.settings.idle_days)
        if not expired:
            break
        log.info("Deleted %d idle players.", expired)
    with state.database.reading() as db:
        keys = with_old_requests(db)
    for first in range(0, len(keys), 50):
        with state.database.writing() as db:
            forget_requests(db, keys[first : first + 50])
