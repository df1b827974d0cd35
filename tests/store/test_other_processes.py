"""Before SQLite 3.51.3, a commit during another connection's checkpoint can corrupt a database."""

import subprocess
import sys
from contextlib import closing

import pytest
from sqlalchemy import select

from harp_solitaire.store import players, sqlite, tables
from harp_solitaire.store.database import Database, database_url

WRITER = """
import sys
from pathlib import Path
from harp_solitaire.store import database, errors, players

database._TIMEOUT = 0
opened = database.Database(database.database_url(None, Path(sys.argv[1])))
for name in map(str.strip, sys.stdin):
    try:
        with opened.writing() as db:
            players.create(db, name)
            if name == "unfinished":
                print("writing", flush=True)
                sys.stdin.readline()
        print("written", flush=True)
    except errors.UnavailableError:
        print("kept out", flush=True)
"""


@pytest.mark.slow
def test_no_process_writes_until_anothers_commit_has_checkpointed(tmp_path, monkeypatch):
    class SlowToCheckpoint:
        """SQLite checkpoints within COMMIT, once it has let other writers in."""

        def __init__(self, db):
            self._driver = db.connection.driver_connection

        def execute(self, statement):
            self._driver.execute(statement)
            if statement == "COMMIT":
                answers.append(write("during"))

    def write(name):
        print(name, file=other.stdin, flush=True)
        return other.stdout.readline().strip()

    answers, pipes = [], {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        closing(Database(database_url(None, tmp_path))) as database,
        subprocess.Popen([sys.executable, "-c", WRITER, tmp_path], **pipes) as other,
    ):
        with monkeypatch.context() as patch:
            patch.setattr(sqlite, "_driver", SlowToCheckpoint)
            with database.writing() as db:
                players.create(db, "first")
        assert [*answers, write("after")] == ["kept out", "written"]

        assert write("unfinished") == "writing"
        other.kill()
        with database.writing() as db:
            players.create(db, "last")
            assert set(db.scalars(select(tables.players.c.id))) == {"first", "after", "last"}
