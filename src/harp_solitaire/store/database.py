"""Connections and transactions: all that differs between SQLite and PostgreSQL."""

import logging
import selectors
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Literal

from sqlalchemy import URL, Connection, Engine, Insert, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from ..messages import Message
from .errors import DamagedError, UnavailableError, UnusableError
from .migrate import is_current, migrate
from .sqlite import Writer, sqlite_engine, write_ahead

log = logging.getLogger(__name__)

_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)
_TIMEOUT = 10
"""Seconds to wait for a lock or a connection."""
_Failure = Literal["damage", "full", "read-only", "disk"]
_FAILURES: dict[_Failure, tuple[str, ...]] = {
    "damage": ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002"),
    "full": ("SQLITE_FULL", "53100"),
    "read-only": ("SQLITE_READONLY", "25006"),
    "disk": ("SQLITE_IOERR", "58030"),
}


def database_url(url: str | None, folder: Path, setting: str = "HARP_DATABASE_URL") -> URL:
    """The database at `url`, or else the SQLite file in the data folder."""
    if not url:
        return URL.create("sqlite", database=str(folder / "harp.sqlite3"))
    try:
        parsed = make_url(url)
    except (exc.ArgumentError, ValueError):
        parsed = URL.create("unreadable")
    if parsed.get_backend_name() in ("postgres", "postgresql"):
        return parsed.set(drivername="postgresql+psycopg")
    if parsed.drivername == "sqlite" and parsed.database not in (None, "", ":memory:"):
        return parsed
    raise UnusableError(
        f"{setting} must look like postgresql://user:password@host/database "
        "or sqlite:///path/to/file."
    )


class Database:
    """An open database at the current schema."""

    def __init__(self, url: URL) -> None:
        self.file = Path(url.database or "") if url.drivername == "sqlite" else None
        self.damaged = False
        """Whether this process has met damage."""
        self._last_failure = "", 0.0
        try:
            self._engine = sqlite_engine(url, _TIMEOUT) if self.file else _postgres(url)
            self._transaction = (
                Writer(self._engine, _TIMEOUT).transaction if self.file else self._engine.begin
            )
            with self._engine.connect() as db:
                current = is_current(db)
            if not current:
                with self._transaction() as db:
                    migrate(db)
            if self.file:
                write_ahead(self.file, _TIMEOUT)
        except (exc.DBAPIError, OSError, sqlite3.Error) as error:
            place = self.file or url.set(drivername="postgresql", query={})
            raise UnavailableError(f"Cannot open the database {place}: {_cause(error)}") from None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._explained(), self._engine.connect() as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends, or else has changed nothing."""
        with self._explained(), self._transaction() as db:
            yield db

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (exc.IntegrityError, exc.DataError):
            raise
        except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error, DamagedError) as error:
            cause, failure = _cause(error), _failure(error)
            damage = failure == "damage"
            if cause != self._last_failure[0] or time.monotonic() > self._last_failure[1] + 10:
                self._last_failure = cause, time.monotonic()
                log.error("The database %s: %s", "is damaged" if damage else "failed", cause)
            if damage:
                self.damaged = True
                raise DamagedError(Message("store.damaged")) from error
            if failure == "read-only":
                self._engine.dispose()  # A connection that was opened read-only stays so.
            raise UnavailableError(_for_players(failure)) from error


def insert_new(db: Connection, table: Table) -> Insert:
    """An insert that passes over rows which are already there."""
    return _insert_new(db.dialect.name, table)


@cache
def _insert_new(dialect: str, table: Table) -> Insert:
    insert = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    return insert.on_conflict_do_nothing().execution_options(preserve_rowcount=True)


def _postgres(url: URL) -> Engine:
    try:
        engine = create_engine(
            url,
            connect_args={"connect_timeout": 5, "tcp_user_timeout": _TIMEOUT * 1000},
            # The driver gives up the GIL at every call, so more threads only hinder each other.
            pool_size=3,
            max_overflow=0,
            pool_timeout=_TIMEOUT,
            hide_parameters=True,
        )
    except ImportError:
        raise UnusableError(
            'PostgreSQL needs the "postgres" extra: pip install ".[postgres]" in the project.'
        ) from None

    @event.listens_for(engine, "checkout")
    def check(connection: Any, *_: object) -> None:
        """An idle connection has something to read only if the server has hung up on it.

        That finds a restart without the round trip of a ping, which a move cannot afford.
        """
        with _Selector() as selector:
            selector.register(connection.fileno(), selectors.EVENT_READ)
            if selector.select(0):
                raise exc.DisconnectionError

    return engine


def _cause(error: BaseException) -> str:
    """The driver's own words, without the statement."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def _failure(error: BaseException) -> _Failure | None:
    """The kind of failure, from SQLite's name for the error or PostgreSQL's code for it."""
    error = getattr(error, "orig", error)
    if isinstance(error, DamagedError):
        return "damage"
    code = getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None) or ""
    return next((kind for kind, codes in _FAILURES.items() if code.startswith(codes)), None)


def _for_players(failure: _Failure | None) -> Message:
    if failure == "full":
        return Message("store.disk_full")
    if failure == "read-only":
        return Message("store.read_only")
    return Message("store.cannot_write" if failure == "disk" else "store.unreachable")
