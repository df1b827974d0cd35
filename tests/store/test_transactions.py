import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from sqlalchemy import select

from harp_solitaire.play.errors import LimitError
from harp_solitaire.store import players, tables
from harp_solitaire.store.database import Database, database_url
from harp_solitaire.store.errors import UnavailableError


def stored(database):
    with database.reading() as db:
        return set(db.scalars(select(tables.players.c.id)))


def test_among_many_writers_a_failed_one_leaves_nothing_and_the_rest_are_there_at_once(database):
    def write(number):
        with suppress(LimitError), database.writing() as db:
            players.create(db, f"p{number}")
            if number % 3 == 0:
                raise LimitError
        return f"p{number}" in stored(database)

    with ThreadPoolExecutor(8) as pool:
        assert [*pool.map(write, range(90))] == [False, True, True] * 30
    assert len(stored(database)) == 60


def test_when_sqlite_drops_a_group_no_write_in_it_is_acknowledged(tmp_path):
    def overfill():
        with database.writing() as db:
            db.exec_driver_sql("PRAGMA max_page_count = 1")
            players.create(db, "x" * 100_000)

    def first():
        with database.writing() as db:
            players.create(db, "first")
            second.append(pool.submit(overfill))
            while not database._transaction.__self__._queued:
                time.sleep(0.001)

    second = []
    with closing(Database(database_url(None, tmp_path))) as database, ThreadPoolExecutor(2) as pool:
        failure = pool.submit(first).exception()
        assert isinstance(second[0].exception(), UnavailableError)
        assert "disk is full" in str(failure)
        assert stored(database) == set()
        with database.writing() as db:
            players.create(db, "later")
        assert stored(database) == {"later"}


def test_sqlite_is_asked_to_flush_the_disks_own_cache(tmp_path):
    with closing(Database(database_url(None, tmp_path))) as database, database.writing() as db:
        assert db.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
