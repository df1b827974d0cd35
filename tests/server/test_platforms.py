"""PORT and DATABASE_URL, as a hosting platform sets them."""

import os
import sqlite3
import subprocess
from contextlib import closing, suppress

import pytest

from harp_solitaire.server import running
from harp_solitaire.server.platforms import address, check_games_will_last, hosted_settings
from harp_solitaire.server.settings import SettingsError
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


@pytest.fixture
def usual_folder(tmp_path):
    """The data folder of a server on a platform that has been told nothing else."""
    del os.environ["HARP_DATA_DIR"]
    os.environ |= {"PORT": "5000", "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    return hosted_settings().data_dir


def would_start(host=None, port=None):
    with suppress(SettingsError):
        check_games_will_last(hosted_settings(), host, port)
        return True
    return False


def test_no_database_is_begun_unasked_on_a_platforms_disk(usual_folder, monkeypatch):
    monkeypatch.setattr(running, "listen", lambda *_: pytest.fail("It would have started."))
    status, _, message = harp("serve")
    assert (status, usual_folder.exists()) == (2, False)
    assert "DATABASE_URL" in message and "HARP_DATA_DIR" in message
    assert (would_start(), would_start("127.0.0.1"), would_start(port=8000)) == (False, True, True)
    usual_folder.mkdir(parents=True)
    (usual_folder / "harp.sqlite3").touch()
    assert would_start()


@pytest.mark.usefixtures("usual_folder")
@pytest.mark.parametrize("name", ["HARP_DATA_DIR", "DATABASE_URL", "HARP_DATABASE_URL"])
def test_a_host_who_says_where_the_games_go_can_start(name, tmp_path):
    os.environ[name] = f"sqlite:///{tmp_path / 'games'}" if "URL" in name else str(tmp_path)
    assert would_start()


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
