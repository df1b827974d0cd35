"""A SQLite database with a page of zeros, and one in a folder that cannot be written."""

import io
import json
import os
import sqlite3
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from harp_solitaire.play.transfer import imports
from harp_solitaire.server import exporting
from harp_solitaire.store import players
from harp_solitaire.store.backup import back_up
from harp_solitaire.store.database import Database, database_url
from harp_solitaire.store.errors import DamagedError, StoreError
from harp_solitaire.store.storage import SqlStorage
from support.api import WIN, ok, refusal
from support.player import Player
from support.server import Server

PAGE, GAMES = 4096, 8


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A database's bytes. Its long games spill over into pages of their own."""
    folder = tmp_path_factory.mktemp("sound")
    with closing(Database(database_url(None, folder))) as database:

        @contextmanager
        def transaction():
            with database.writing() as db:
                players.create(db, players.LOCAL)
                yield SqlStorage(db, players.local(db), 100)

        for number in range(GAMES):
            Player(transaction).deal(*(WIN if number % 2 else ["draw"]))
    return (folder / "harp.sqlite3").read_bytes()


def with_zeros(sound, page, folder):
    folder.mkdir()
    zeroed = sound[: page * PAGE] + bytes(PAGE) + sound[(page + 1) * PAGE :]
    (folder / "harp.sqlite3").write_bytes(zeroed)
    return database_url(None, folder)


def test_whichever_page_is_zeroed_backup_says_so_and_export_saves_the_rest(sound, tmp_path):
    def export(url):
        file = exporting.export(url, players.Player(players.LOCAL, None, 0))
        assert json.loads(file.text).get("unreadable", 0) == file.unreadable
        return imports.read(io.BytesIO(file.text.encode()), 100).rows, file.unreadable

    whole, _ = export(with_zeros(sound, len(sound) // PAGE, tmp_path / "whole"))
    losses, unopened = [], 0
    for page in range(len(sound) // PAGE):
        url = with_zeros(sound, page, tmp_path / str(page))
        with pytest.raises(StoreError, match=r"is damaged|malformed|not a database"):
            back_up(url, tmp_path / f"copy{page}")
        assert not (tmp_path / f"copy{page}").exists()
        try:
            rows, unreadable = export(url)
        except StoreError as error:
            assert "Cannot open" in str(error)
            unopened += 1
            continue
        assert (len(rows) + unreadable, [row for row in rows if row not in whole]) == (GAMES, [])
        losses.append(unreadable)
    # Only the pages of the schema and of its version are beyond it, and the table's first.
    assert (unopened <= 4, losses.count(GAMES) <= 1, 1 in losses) == (True, True, True)


@pytest.mark.slow
def test_the_server_names_the_damage_and_exports_the_rest(sound, tmp_path):
    url = with_zeros(sound, sound.rindex(b'{"game":"harp"') // PAGE, tmp_path / "data")
    with Server(tmp_path) as server, server.client() as client:
        server.wait_for_log("The database is damaged")
        deadline = time.monotonic() + 10
        while ok(client.get("/healthz")) != {"status": "damaged"}:
            assert time.monotonic() < deadline
        answer = client.get("/api/statistics")
        assert (refusal(answer), "is damaged" in answer.text) == ((503, "storage"), True)
        export = client.get("/api/export")
        assert len(ok(export)["games"]) == GAMES - int(export.headers["unreadable-games"]) > 0
        assert "incomplete" in export.headers["content-disposition"]
        with pytest.raises(DamagedError, match=r"copy\.damaged"):
            back_up(url, tmp_path / "copy")
    assert (tmp_path / "copy.damaged").stat().st_size == len(sound)


@contextmanager
def not_as_root():
    """No folder is read-only to root."""
    if os.getuid():
        yield
        return
    os.setresuid(65534, 65534, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


@pytest.mark.parametrize("left_behind", [[], ["-wal"], ["-wal", "-shm"]])
def test_a_backup_only_reads_the_data_folder(sound, tmp_path, left_behind):
    (tmp_path / "harp.sqlite3").write_bytes(sound)
    with closing(sqlite3.connect(tmp_path / "harp.sqlite3", isolation_level=None)) as live:
        live.execute("UPDATE games SET hints = 7")
        files = {end: (tmp_path / f"harp.sqlite3{end}").read_bytes() for end in ["", *left_behind]}
    with not_as_root(), tempfile.TemporaryDirectory() as folder:
        data, copy = Path(folder, "data"), Path(folder, "copy")
        data.mkdir()
        for end, content in files.items():
            (data / f"harp.sqlite3{end}").write_bytes(content)
            (data / f"harp.sqlite3{end}").chmod(0o400)
        data.chmod(0o500)
        back_up(database_url(None, data), copy)
        with closing(sqlite3.connect(copy)) as db:
            hints = db.execute("SELECT hints FROM games").fetchall()
        assert hints == [(7 if left_behind else 0,)] * GAMES
        with pytest.raises(StoreError, match="Cannot write in"):
            back_up(database_url(None, data), data / "copy")
