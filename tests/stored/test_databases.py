"""Each release's databases and exports open, and a server answers as that release did."""

import shutil

import psycopg
import pytest

from support.api import ok
from support.postgres import postgres  # noqa: F401
from support.samples import changed_answers, differences, each_release_with
from support.server import Server


@each_release_with("harp.sqlite3")
def test_its_sqlite_database_opens(release, tmp_path):
    server = Server(tmp_path)
    server.data.mkdir()
    shutil.copy(release / "harp.sqlite3", server.data)
    with server, server.client() as client:
        assert changed_answers(client, release / "sqlite-answers.json") == []


@pytest.mark.slow
@each_release_with("export.json")
def test_its_export_imports_and_gives_the_answers_of_the_database_it_came_from(release, tmp_path):
    with Server(tmp_path) as server, server.client() as client:
        ok(client.post("/api/import", content=(release / "export.json").read_bytes()))
        assert changed_answers(client, release / "sqlite-answers.json") == []


@each_release_with("postgres.sql")
def test_its_postgres_database_opens_and_knows_its_player(release, postgres, tmp_path):  # noqa: F811
    dump, name = (release / "postgres.sql").read_text(encoding="utf-8"), f"release_{release.name}"
    postgres.sql(f"CREATE DATABASE {name}")
    with psycopg.connect(postgres.url(name)) as connection:
        connection.execute(dump)
    cookies = {"harp_player": dump.splitlines()[0].split()[-1]}
    with (
        Server(tmp_path, "serve", database_url=postgres.url(name)) as server,
        server.client(cookies=cookies) as client,
    ):
        assert changed_answers(client, release / "postgres-answers.json") == []


def test_the_comparison_notices_a_loss_and_a_change_but_allows_a_new_key():
    then = {"gone": None, "games": [{"hints": 1}], "moves": ["draw"]}
    now = {"games": [{"hints": 2, "new": 3}], "moves": ["draw", "draw"]}
    places = [difference.split(":")[0] for difference in differences(then, now)]
    assert places == ["/gone", "/games/0/hints", "/moves"]
