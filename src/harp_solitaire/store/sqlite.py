"""SQLite, set up for a server."""

import sqlite3
import threading
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc

_LOCKED = ("SQLITE_BUSY", "SQLITE_LOCKED")
_LARGEST_GROUP = 32


def sqlite_engine(url: URL, timeout: float) -> Engine:
    file = Path(url.database or "")
    if not file.exists():  # SQLite would let every user of the machine read it.
        file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        file.touch(mode=0o600)
    engine = create_engine(
        url,
        # With no isolation level the driver begins no transactions: the Writer does.
        connect_args={"timeout": timeout, "isolation_level": None},
        pool_size=8,
        max_overflow=-1,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute(
            "PRAGMA fullfsync = ON"
        )  # macOS's plain fsync stops at the disk's cache.

    return engine


def write_ahead(file: Path, timeout: float) -> None:
    """Let readers work beside a writer."""
    with closing(sqlite3.connect(file)) as connection:
        _retry_while_locked(connection, "PRAGMA journal_mode = WAL", time.monotonic() + timeout)


def is_safe_for_several_writers(version: tuple[int, ...] = sqlite3.sqlite_version_info) -> bool:
    """Whether SQLite is free of the WAL-reset bug, in which a commit races a checkpoint.

    One process alone is safe, because its Writer never lets the two run at once.
    """
    backports: dict[tuple[int, ...], tuple[int, ...]] = {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}
    return version >= backports.get(version[:2], (3, 51, 3))


class Writer:
    """Takes this process's writes one at a time, and commits together those that queued together.

    Waiting for the disk takes longer than a move does, so one wait for each move would be the
    server's ceiling. Each write is a savepoint, which fails alone, and no write returns before
    its group is on disk.
    """

    def __init__(self, engine: Engine, timeout: float) -> None:
        self._engine, self._timeout = engine, timeout
        self._lock = threading.Lock()
        self._queued: deque[None] = deque()
        self._db: Connection | None = None
        self._group: Future[None] = Future()
        self._size = 0

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        deadline, group = time.monotonic() + self._timeout, None
        self._queued.append(None)
        try:
            with self._lock:
                self._queued.pop()
                db = self._db or self._begin(deadline)
                group = self._group
                try:
                    with self._savepoint(db):
                        yield db
                finally:
                    self._size += 1
                    if not group.done() and (not self._queued or self._size >= _LARGEST_GROUP):
                        self._commit(db)
        finally:
            # A refused write waits too, since an earlier write of the group may have caused it.
            if group:
                group.result()

    def _begin(self, deadline: float) -> Connection:
        db = self._engine.connect()
        driver = _driver(db)
        try:
            # SQLite would wait for another process by ever longer sleeps, and miss its chances.
            driver.execute("PRAGMA busy_timeout = 0")
            try:
                _retry_while_locked(driver, "BEGIN IMMEDIATE", deadline)
            finally:
                driver.execute(f"PRAGMA busy_timeout = {self._timeout * 1000:.0f}")
        except BaseException:
            db.close()
            raise
        self._db, self._group, self._size = db, Future(), 0
        return db

    @contextmanager
    def _savepoint(self, db: Connection) -> Iterator[None]:
        driver = _driver(db)
        try:
            driver.execute("SAVEPOINT write")
            yield
            driver.execute("RELEASE write")
        except BaseException as error:
            try:
                driver.execute("ROLLBACK TO write")
                driver.execute("RELEASE write")
            except sqlite3.Error:  # After a failure of the disk, SQLite has dropped the group.
                self._end(db, error)
            raise

    def _commit(self, db: Connection) -> None:
        try:
            _driver(db).execute("COMMIT")
        except BaseException as error:
            self._end(db, error)
        else:
            self._end(db, None)

    def _end(self, db: Connection, error: BaseException | None) -> None:
        self._db = None
        with suppress(exc.DBAPIError):
            db.close()
        if error:
            self._group.set_exception(error)
        else:
            self._group.set_result(None)


def _driver(db: Connection) -> Any:
    return db.connection.driver_connection


def _retry_while_locked(connection: sqlite3.Connection, statement: str, deadline: float) -> None:
    while True:
        try:
            connection.execute(statement)
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith(_LOCKED) or time.monotonic() > deadline:
                raise
            time.sleep(0.001)
