"""A consistent copy of the whole database, taken while the server runs."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL

from .errors import StoreError


def back_up(url: URL, target: Path) -> None:
    """The database is only read, never migrated. `target` appears whole or not at all."""
    if target.exists():
        raise StoreError(f"{target} already exists. Choose another name.")
    if not target.parent.is_dir():
        raise StoreError(f"There is no folder {target.parent}.")
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".harp-backup-") as folder:
        draft = Path(folder, "draft")
        (_copy_sqlite if url.drivername == "sqlite" else _dump_postgres)(url, draft)
        draft.chmod(0o600)
        draft.replace(target)


def _copy_sqlite(url: URL, draft: Path) -> None:
    source = Path(url.database or "")
    if not source.is_file():
        raise StoreError(f"There is nothing to back up: {source} does not exist.")
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # One file, with nothing beside it.
    except sqlite3.Error as error:
        raise StoreError(f"Cannot back up {source}: {error}.") from None


def _dump_postgres(url: URL, draft: Path) -> None:
    program = shutil.which("pg_dump")
    if program is None:
        raise StoreError("Backing up PostgreSQL needs its pg_dump, which is not on the PATH.")
    # Other users of the machine can read a command line, so the password goes round it.
    password = url.password or url.query.get("password")
    query = url.difference_update_query(["password"]).query
    address = URL.create("postgresql", url.username, None, url.host, url.port, url.database, query)
    done = subprocess.run(
        [program, "--format=custom", "--no-password", f"--file={draft}", f"--dbname={address}"],
        env={**os.environ, **({"PGPASSWORD": str(password)} if password else {})},
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise StoreError(done.stderr.strip())
