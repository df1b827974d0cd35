import os
import socket
import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil
import psycopg
import pytest

from harp_solitaire.server.running import listen
from support.api import Seat, ok
from support.command import harp
from support.postgres import program
from support.server import Server


def test_a_busy_port_is_passed_over_unless_it_was_asked_for():
    with listen("127.0.0.1", [0]) as taken:
        port = taken.getsockname()[1]
        with listen("127.0.0.1", [port, 0]) as other:
            assert other.getsockname()[1] != port
        status, _, message = harp("play", "--no-browser", "--port", port)
    assert (status, message) == (2, f"harp: Port {port} is in use. Choose another with --port.\n")


@pytest.mark.parametrize("command", ["play", "serve"])
@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("HARP_MAX_GAMES", "many", "HARP_MAX_GAMES: Input should be a valid integer"),
        ("HARP_TRUSTED_PROXIES", "10.0.0.0/8, localhost", "'localhost' is not an IP address"),
        ("HARP_DATABASE_URL", "harp.db", "HARP_DATABASE_URL must look like"),
        ("HARP_DATA_DIR", __file__, "Cannot open the database"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, command, name, value, cause):
    monkeypatch.setenv(name, value)
    status, _, message = harp(command, "--port", 0)
    assert status == 2
    assert cause in message


@pytest.mark.slow
def test_workers_share_players_and_a_stop_finishes_the_request_in_hand(tmp_path):
    with Server(tmp_path, "serve", "--workers", "2") as server:
        with server.client(headers={"Connection": "close"}) as client:
            seat = Seat(client)
            for _ in range(10):
                seat.play("draw")
            ok(client.post("/api/records/read", json={"game": "harp", "deal": 1}))
            token = client.cookies["harp_player"]
        family = psutil.Process(server.process.pid).children(recursive=True)
        body = b'{"moves": ["draw"], "revision": 10}'
        with socket.create_connection(("127.0.0.1", server.port), timeout=30) as slow:
            slow.sendall(
                f"POST {seat.path}/moves HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n"
                f"Cookie: harp_player={token}\r\nContent-Type: application/json\r\n"
                f"Content-Length: {len(body)}\r\n\r\n".encode()
            )
            assert b"100 Continue" in slow.recv(100)
            server.process.terminate()
            server.wait_for_log("Waiting for connections to close")
            slow.sendall(body)
            assert slow.recv(100).startswith(b"HTTP/1.1 200")
        assert server.process.wait(30) == 0
    assert_all_end(family)
    assert "Traceback" not in server.log


@pytest.mark.slow
def test_a_killed_server_leaves_no_process_behind(tmp_path):
    with Server(tmp_path, "serve", "--workers", "2") as server, server.client() as client:
        ok(client.post("/api/records/read", json={"game": "harp", "deal": 1}))
        family = psutil.Process(server.process.pid).children(recursive=True)
        server.kill()
    assert_all_end(family)


def assert_all_end(processes):
    assert processes
    deadline = time.monotonic() + 30
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            while process.status() != psutil.STATUS_ZOMBIE:
                assert time.monotonic() < deadline
                time.sleep(0.05)


def test_a_backup_of_a_running_server_holds_its_last_move(
    hosted, player, request, tmp_path, monkeypatch
):
    url, file = hosted.settings["database_url"], tmp_path / "backup"
    monkeypatch.setenv("HARP_DATABASE_URL", url.replace("-csearch_path", "-c%20search_path"))
    seat = Seat(player)
    seat.play("draw", "draw")
    if url.startswith("sqlite"):
        assert harp("backup", file).status == 0
        restored = closing(sqlite3.connect(file))
    else:
        postgres = request.getfixturevalue("postgres")
        monkeypatch.setenv("PATH", str(Path(program("pg_dump")).parent), prepend=os.pathsep)
        assert harp("backup", file).status == 0
        postgres.sql("CREATE DATABASE restored")
        subprocess.run([program("pg_restore"), "-d", postgres.url("restored"), file], check=True)
        restored = psycopg.connect(url.replace("/postgres?", "/restored?"))
    with restored as db:
        assert db.execute(f"SELECT turns FROM games WHERE id = '{seat.id}'").fetchall() == [
            ("draw,draw",)
        ]
    assert "already exists" in harp("backup", file).err
    assert [*tmp_path.iterdir()] == [file]


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
def test_only_its_owner_can_read_the_database(home):
    assert {file.stat().st_mode & 0o777 for file in home.data.glob("harp.sqlite3*")} == {0o600}
