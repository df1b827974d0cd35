"""PORT and DATABASE_URL, as a hosting platform sets them."""

import os
import sqlite3
import subprocess
from contextlib import closing

import pytest

from harp_solitaire.server.platforms import address
from support.api import Seat, ok
from support.command import HARP, harp
from support.postgres import spare_port
from support.server import Server


@pytest.fixture(autouse=True)
def _own_environment(tmp_path):
    before = os.environ.copy()
    os.environ["HARP_DATA_DIR"] = str(tmp_path / "data")
    yield
    os.environ.clear()
    os.environ.update(before)


def games_in(file):
    with closing(sqlite3.connect(file)) as db:
        return [game for (game,) in db.execute("SELECT id FROM games")]


def test_port_opens_the_server_to_the_platform_unless_the_host_chose_otherwise():
    assert address(None, None) == ("127.0.0.1", 8000)
    os.environ |= {"PORT": "5000", "HARP_ALLOWED_HOSTS": "harp.example.org"}
    assert address(None, 0) == ("127.0.0.1", 0)
    assert "HARP_TRUSTED_PROXIES" not in os.environ
    assert (address(None, None), address("::1", None)) == (("0.0.0.0", 5000), ("::1", 5000))
    assert os.environ["HARP_ALLOWED_HOSTS"] == "harp.example.org"


def test_a_server_kept_on_loopback_answers_only_to_its_own_names():
    os.environ["PORT"] = "5000"
    assert address("127.0.0.1", None) == ("127.0.0.1", 5000)
    assert not {"HARP_ALLOWED_HOSTS", "HARP_TRUSTED_PROXIES"} & os.environ.keys()
    address(None, None)
    assert os.environ["HARP_ALLOWED_HOSTS"] == "*"


@pytest.mark.slow
def test_the_two_variables_are_enough_to_serve_and_to_back_up(tmp_path):
    server = Server(tmp_path, "serve")
    server.port = spare_port()
    os.environ |= {"PORT": str(server.port), "DATABASE_URL": f"sqlite:///{tmp_path / 'theirs'}"}
    os.environ["HARP_WARM_UP"] = "false"
    command = [*HARP, "serve", "--host", "127.0.0.1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert server.url in process.stdout.readline()
            with server.client() as client:
                seat = Seat(client)
        finally:
            process.terminate()
    assert harp("backup", tmp_path / "copy").status == 0
    assert (games_in(tmp_path / "copy"), server.data.exists()) == ([seat.id], False)


@pytest.mark.slow
def test_a_stray_database_url_takes_no_games_away(tmp_path):
    os.environ["DATABASE_URL"] = f"sqlite:///{tmp_path / 'stray'}"
    with Server(tmp_path) as home, home.client() as client:
        seat = Seat(client)
    with Server(tmp_path, "serve") as server, server.client() as client:
        second = Seat(client)
        assert ok(client.get("/healthz")) == {"status": "ok"}
    assert "not DATABASE_URL" in server.log
    assert "not DATABASE_URL" in harp("backup", tmp_path / "copy").err
    assert {*games_in(tmp_path / "copy")} == {seat.id, second.id}
    assert not (tmp_path / "stray").exists()


@pytest.mark.parametrize(("name", "value"), [("PORT", "http"), ("DATABASE_URL", "mysql:///shop")])
def test_a_bad_value_is_named(name, value):
    os.environ[name] = value
    status, _, message = harp("serve", "--host", "127.0.0.1")
    assert (status, message.startswith(f"harp: {name} must")) == (2, True)
