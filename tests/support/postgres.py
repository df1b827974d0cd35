"""A real PostgreSQL on a spare port, and databases of either kind."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg
import pytest


def program(name):
    """A server's program, which Debian keeps off the PATH."""
    folders = [os.environ["PATH"], *Path("/usr/lib/postgresql").glob("*/bin"), "/usr/sbin"]
    found = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    assert found, f"{name} is not installed. ./check --all sets it up, or says how."
    return found


def spare_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    """Not `durable`, it survives a crash of its own but not one of the machine, and is quicker."""

    def __init__(self, *, durable=False):
        self.port = spare_port()
        self._durable = durable
        self._names = (f"harp{number}" for number in itertools.count())
        self._folder = Path(tempfile.mkdtemp(prefix="harp-postgres-"))
        self._options = {"cwd": self._folder, "stdout": subprocess.DEVNULL}
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(self._folder, "nobody")
            self._options["user"] = "nobody"

    def url(self, name="postgres"):
        return f"postgresql://harp@127.0.0.1:{self.port}/{name}"

    def sql(self, statement):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self):
        """A schema of its own serves as well as a database, and is hundreds of files fewer."""
        name = next(self._names)
        self.sql(f"CREATE SCHEMA {name}")
        return f"{self.url()}?options=-csearch_path%3D{name}"

    def start(self):
        flags = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        with (self._folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                [program("postgres"), *flags, *([] if self._durable else ["-F"])],
                stderr=log,
                **self._options,
            )
        deadline = time.monotonic() + 60
        while True:
            try:
                return self.sql("SELECT 1")
            except psycopg.OperationalError:
                alive = self.process.poll() is None and time.monotonic() < deadline
                assert alive, (self._folder / "log").read_text()
                time.sleep(0.05)

    def crash(self):
        """Stop at once, so that the next start has to recover from the log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(60)

    def __enter__(self):
        flags = ["--username=harp", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        subprocess.run([program("initdb"), *flags, "data"], check=True, **self._options)
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def new_database(request, tmp_path_factory):
    """A function that gives the URL of an empty database. Its tests run once for each kind."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('database') / 'harp.sqlite3'}"
