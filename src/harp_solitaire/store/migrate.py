"""Bringing a database up to this version, safely when several servers start together."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from .errors import UnusableError

HEAD = "0006"
"""The last migration. Knowing it saves loading Alembic at an ordinary start."""

SCRIPTS = Path(__file__).with_name("migrations")
_LOCK = int.from_bytes(b"harp")


def is_current(db: Connection) -> bool:
    """Raises UnusableError for a database that a later version or another program made."""
    tables = inspect(db).get_table_names()
    version = None
    if "alembic_version" in tables:
        version = db.scalar(text("SELECT version_num FROM alembic_version"))
    if version is None:
        if {"players", "tokens", "games", "requests"}.intersection(tables):
            raise UnusableError("The database holds another program's tables. Use an empty one.")
    elif version not in {f"{number:04}" for number in range(1, int(HEAD) + 1)}:
        raise UnusableError(
            f"The database was made by a newer Harp Solitaire (its schema is {version}, and this "
            f"version knows up to {HEAD}). It was left untouched: upgrade to open it."
        )
    return bool(version == HEAD)


def migrate(db: Connection) -> None:
    """Upgrade within the caller's write transaction, which on SQLite is itself the lock."""
    from alembic import command
    from alembic.config import Config

    if db.dialect.name == "postgresql":
        db.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _LOCK})
    if not is_current(db):
        config = Config(attributes={"connection": db})
        config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
        command.upgrade(config, HEAD)
