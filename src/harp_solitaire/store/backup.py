"""A consistent copy of the whole database, taken while the server runs."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path
from urllib.parse import quote, urlencode

from sqlalchemy import URL

from .damage import find_damage
from .errors import DamagedError, StoreError


def back_up(url: URL, target: Path) -> None:
    """The database is only read, never migrated. `target` appears whole or not at all."""
    if target.exists():
        raise StoreError(f"{target} already exists. Choose another name.")
    if not target.parent.is_dir():
        raise StoreError(f"There is no folder {target.parent}.")
    try:
        scratch = tempfile.TemporaryDirectory(dir=target.parent, prefix=".harp-backup-")
    except OSError as error:
        raise StoreError(
            f"Cannot write in {target.parent.resolve()}: {error.strerror}. Name another folder."
        ) from None
    with scratch as folder:
        draft, damage = Path(folder, "draft"), None
        if url.drivername == "sqlite":
            damage = _copy_sqlite(Path(url.database or ""), draft)
        else:
            _dump_postgres(url, draft)
        draft.chmod(0o600)
        if damage is None:
            draft.replace(target)
            return
        # A damaged copy may hold games that no other has. Keep it, under another name.
        kept = draft.replace(f"{target}.damaged")
    raise DamagedError(
        f"{url.database} is damaged ({damage}). Keep your earlier backups. "
        f"A copy of it as it stands is in {kept}."
    )


def _copy_sqlite(source: Path, draft: Path) -> str | None:
    """Returns the damage that the copy has, if any."""
    if not source.is_file():
        raise StoreError(f"There is nothing to back up: {source} does not exist.")
    readable = _readable(source, draft.parent)
    try:
        with closing(sqlite3.connect(readable)) as live, closing(sqlite3.connect(draft)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # So the copy has no -wal file.
            return find_damage(copy)
    except sqlite3.Error as error:
        raise StoreError(f"Cannot back up {source}: {error}.") from None


def _readable(source: Path, scratch: Path) -> Path:
    """SQLite reads only where it finds or can make a -shm file. With none, no server is running."""
    source = source.resolve()
    if os.access(source.parent, os.W_OK) or Path(f"{source}-shm").exists():
        return source
    for suffix in ("", "-wal"):
        if (part := Path(f"{source}{suffix}")).exists():
            shutil.copyfile(part, scratch / f"source{suffix}")
    return scratch / "source"


def _dump_postgres(url: URL, draft: Path) -> None:
    program = shutil.which("pg_dump")
    if program is None:
        raise StoreError("Backing up PostgreSQL needs its pg_dump, which is not on the PATH.")
    # Other users of the machine can read a command line, so the password is kept off it.
    password = url.password or url.query.get("password")
    query = url.difference_update_query(["password"]).query
    server = URL.create("postgresql", url.username, None, url.host, url.port, url.database)
    # SQLAlchemy would write a space as +, which libpq takes for a plus.
    address = f"{server}?{urlencode(query, doseq=True, quote_via=quote)}".removesuffix("?")
    done = subprocess.run(
        [program, "--format=custom", "--no-password", f"--file={draft}", f"--dbname={address}"],
        env={**os.environ, **({"PGPASSWORD": str(password)} if password else {})},
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise StoreError(done.stderr.strip())
