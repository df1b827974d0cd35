"""An import's file, while the server holds it."""

import socket

import pytest

from support.api import Seat, ok
from support.server import Server


@pytest.mark.slow
def test_a_server_that_is_killed_during_an_import_leaves_no_file(tmp_path, monkeypatch):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    with (
        Server(tmp_path, "serve") as server,
        socket.create_connection(("127.0.0.1", server.port), 30) as slow,
    ):
        slow.sendall(
            b"POST /api/import HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n"
            b"Expect: 100-continue\r\n\r\n"
        )
        assert b"100 Continue" in slow.recv(100)  # It has somewhere to put the file.
        server.kill()
    assert [*temporary.iterdir()] == []


def test_an_upload_of_many_parts_arrives_whole(player, stranger):
    Seat(player).play("draw")
    export = player.get("/api/export").content
    padded = export.replace(b"{", b"{" + b" " * 3_000_000, 1)
    ok(stranger.post("/api/import", content=padded))
    assert ok(stranger.get("/api/export"))["games"] == ok(player.get("/api/export"))["games"]
