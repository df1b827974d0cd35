import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import NullPool, create_engine, inspect, text

from harp_solitaire.store.database import Database, database_url
from harp_solitaire.store.errors import UnavailableError, UnusableError
from harp_solitaire.store.migrate import HEAD, SCRIPTS
from harp_solitaire.store.tables import metadata

OPEN_TOGETHER = """
import sys, alembic.command, psycopg
from harp_solitaire.store.database import Database, database_url
print(flush=True)
for line in sys.stdin:
    Database(database_url(line.strip(), None)).close()
    print("opened", flush=True)
"""


def test_the_migrations_make_the_tables_that_the_code_uses(database):
    assert ScriptDirectory(str(SCRIPTS)).get_current_head() == HEAD
    with database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


@pytest.mark.slow
def test_servers_that_start_together_all_start(new_database):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        command = [sys.executable, "-c", OPEN_TOGETHER]
        servers = [stack.enter_context(subprocess.Popen(command, **pipes)) for _ in range(3)]
        assert all(server.stdout.readline() for server in servers)
        for _ in range(3):
            url = new_database()
            for server in servers:
                print(url, file=server.stdin, flush=True)
            assert [server.stdout.readline() for server in servers] == ["opened\n"] * 3


@pytest.mark.parametrize(
    ("table", "complaint"), [("alembic_version", "newer Harp"), ("games", "another program")]
)
def test_a_database_that_is_not_ours_to_change_is_left_untouched(url, table, complaint):
    engine = create_engine(url, poolclass=NullPool)
    with engine.begin() as db:
        db.execute(text(f"CREATE TABLE {table} (version_num TEXT)"))
        db.execute(text(f"INSERT INTO {table} VALUES ('9999')"))
    file = Path(url.database) if url.drivername == "sqlite" else None
    before = file and file.read_bytes()
    with pytest.raises(UnusableError, match=complaint):
        Database(url)
    assert inspect(engine).get_table_names() == [table]
    assert before == (file and file.read_bytes())


def test_a_file_that_is_no_database_is_named_and_kept(tmp_path):
    file = tmp_path / "harp.sqlite3"
    file.write_text("a letter " * 100)
    with pytest.raises(UnavailableError, match=r"harp\.sqlite3: file is not a database"):
        Database(database_url(None, tmp_path))
    assert file.read_text() == "a letter " * 100


def test_a_refused_connection_does_not_show_the_password(postgres, tmp_path):
    url = postgres.url("absent").replace("harp@", "harp:sesame@")
    with pytest.raises(UnavailableError, match="does not exist") as raised:
        Database(database_url(url, tmp_path))
    assert "sesame" not in str(raised.value)


@pytest.mark.parametrize("url", ["mysql:///harp", "harp.db", "sqlite://", "postgresql://a:b:c"])
def test_an_unusable_url_is_explained(url, tmp_path):
    with pytest.raises(UnusableError, match="HARP_DATABASE_URL must look like"):
        database_url(url, tmp_path)
