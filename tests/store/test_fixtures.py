"""What earlier versions stored opens whole. Add a folder for each release; never edit one."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from harp_solitaire import read_record
from harp_solitaire.play.games import own_games
from harp_solitaire.play.results import daily
from harp_solitaire.play.results.statistics import statistics
from harp_solitaire.play.transfer import exports, imports, merging
from harp_solitaire.store import players
from harp_solitaire.store.database import Database, database_url
from harp_solitaire.store.storage import SqlStorage

RELEASES = sorted((Path(__file__).parents[1] / "fixtures").iterdir())

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def assert_whole(db, player, release):
    storage = SqlStorage(db, player, 100)
    then = json.loads((release / "export.json").read_bytes())
    now = json.loads(exports.export(storage).text)
    assert (now["settings"], now["current"]) == (then["settings"], then["current"])
    for old, new in zip(then["games"], now["games"], strict=True):
        assert old.items() <= new.items()
        saved = own_games.load(storage, old["id"])
        assert saved.position == read_record(old).position
        if old["undone"]:
            saved.redo(), saved.rewind(60)
            assert saved.position == read_record(old | {"moves": old["moves"][:60]}).position
    figures = statistics(storage, "harp")
    assert (figures["played"], figures["clean_wins"], figures["best_ms"]) == (2, 1, 421_000)
    assert daily.calendar(storage, "2026-12")["days"] == {"2026-12-25": "tried"}


def test_its_export_imports(release, database):
    with (release / "export.json").open("rb") as file:
        profile = imports.read(file, 100)
    with database.writing() as db:
        merging.import_profile(SqlStorage(db, players.create(db, players.LOCAL), 100), profile)
        assert_whole(db, players.local(db), release)


def test_its_sqlite_database_opens(release, tmp_path):
    shutil.copy(release / "harp.sqlite3", tmp_path)
    with closing(Database(database_url(None, tmp_path))) as database, database.reading() as db:
        assert_whole(db, players.local(db), release)


def test_its_postgres_database_opens_and_knows_its_players(release, postgres, tmp_path):
    dump, url = (release / "postgres.sql").read_text(encoding="utf-8"), postgres.url("release")
    postgres.sql("DROP DATABASE IF EXISTS release")
    postgres.sql("CREATE DATABASE release")
    with psycopg.connect(url) as connection:
        connection.execute(dump)
    cookie = dump.splitlines()[0].split()[-1]
    with closing(Database(database_url(url, tmp_path))) as database, database.reading() as db:
        assert_whole(db, players.holding(db, cookie), release)
