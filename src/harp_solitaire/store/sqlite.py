"""SQLite, set up for a server."""

import sqlite3
import threading
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import ExitStack, closing, contextmanager, suppress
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


class _FileLock:
    """Lets one process at a time write to a database or checkpoint it.

    A commit gives up SQLite's own write lock, and then may checkpoint. Before 3.51.3, another
    commit at that instant can corrupt the database: https://sqlite.org/wal.html#walresetbug.
    Readers are no danger. The only other checkpoint is made by the last connection as it closes.

    The lock is a transaction on an empty database beside the real one. That works on every
    system, and ends with its process.
    """

    def __init__(self, database: Path) -> None:
        self._file = Path(f"{database.resolve()}-lock")
        self._held = ExitStack()

    def acquire(self, deadline: float) -> None:
        if not self._file.exists():
            with suppress(OSError):  # SQLite then meets the same fault, and names it.
                self._file.touch(mode=0o600)
        connection = sqlite3.connect(
            self._file, timeout=0, isolation_level=None, check_same_thread=False
        )
        self._held.callback(connection.close)
        _retry_while_locked(connection, "PRAGMA journal_mode = MEMORY", deadline)
        _retry_while_locked(connection, "BEGIN IMMEDIATE", deadline)

    def release(self) -> None:
        """Also tidies up after an `acquire` that failed."""
        self._held.close()


class Writer:
    """Takes this process's writes one at a time, and commits together those that queued together.

    Waiting for the disk takes longer than a move does, so one wait for each move would be the
    server's ceiling. Each write is a savepoint, which fails alone, and no write returns before
    its group is on disk.
    """

    def __init__(self, engine: Engine, timeout: float) -> None:
        self._engine, self._timeout = engine, timeout
        self._lock = threading.Lock()
        self._file_lock = _FileLock(Path(engine.url.database or ""))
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
            self._file_lock.acquire(deadline)
            # SQLite would wait for another process by ever longer sleeps, and miss its chances.
            driver.execute("PRAGMA busy_timeout = 0")
            try:
                _retry_while_locked(driver, "BEGIN IMMEDIATE", deadline)
            finally:
                driver.execute(f"PRAGMA busy_timeout = {self._timeout * 1000:.0f}")
        except BaseException:
            self._file_lock.release()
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
        self._file_lock.release()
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
