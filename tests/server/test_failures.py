import sys

import psutil
import pytest

from support.api import Seat, refusal
from support.kills import steady_players
from support.server import Server


@pytest.mark.slow
def test_killing_the_server_loses_no_acknowledged_move_and_doubles_none(tmp_path, new_database):
    server = Server(tmp_path, "serve", database_url=new_database(), player_rate=1000)
    with server, steady_players(server, 3) as wait_for_moves:
        for moves in (20, 13):
            wait_for_moves(moves)
            server.restart()
        wait_for_moves(10)


def test_postgres_going_away_or_read_only_is_explained_and_play_resumes(tmp_path, postgres):
    server = Server(tmp_path, "serve", database_url=postgres.new_database(), player_rate=1000)
    with server, server.client() as client:
        with steady_players(server, 3) as wait_for_moves:
            wait_for_moves(20)
            postgres.crash()
            away = client.get("/healthz")
            postgres.start()
            assert refusal(away) == (503, "storage")
            wait_for_moves(20)
        seat = Seat(client)
        try:
            postgres.sql("ALTER SYSTEM SET default_transaction_read_only = on")
            postgres.crash(), postgres.start()
            assert "read-only" in seat.post("moves", moves=["draw"]).json()["detail"]
            assert seat.read() == seat.game
        finally:
            postgres.sql("ALTER SYSTEM RESET default_transaction_read_only")
            postgres.crash(), postgres.start()
        # The first request after a restart meets a dead connection, and must not notice.
        assert seat.play("draw")["moves"] == ["draw"]
    assert "Traceback" not in server.log


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits another process's files")
def test_a_disk_that_takes_no_writes_is_explained_and_play_resumes(home, owner):
    seat, process = Seat(owner), psutil.Process(home.process.pid)
    before, limits = seat.play("draw"), process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, limits[1]))
    try:
        answer = seat.post("moves", moves=["draw"], request_id="again")
        assert refusal(answer) == (503, "storage")
        assert "disk" in answer.json()["detail"]
        assert seat.read() == before
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, limits)
    assert seat.play("draw", request_id="again")["moves"] == ["draw"] * 2
