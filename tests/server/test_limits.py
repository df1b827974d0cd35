import socket
import time
from contextlib import ExitStack, closing

import pytest
from sqlalchemy import insert, select, update

from harp_solitaire.api.refusals import RefusedError
from harp_solitaire.server.middleware.limits import MAX_IMPORTS
from harp_solitaire.server.rate_limit import RateLimits
from harp_solitaire.server.settings import Settings
from harp_solitaire.store import players, tables
from harp_solitaire.store.database import Database, database_url
from support.api import Seat, ok, refusal
from support.server import Server


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    settings = {"max_games": 2, "player_rate": 2, "max_import_mb": 1, "access_log": True}
    with Server(tmp_path_factory.mktemp("strict"), "serve", **settings) as server:
        yield server


@pytest.mark.slow
def test_a_player_who_asks_too_often_waits_and_others_do_not(strict):
    with strict.client() as hasty, strict.client() as calm:
        seat, other = Seat(hasty), Seat(calm)
        answer = next(a for _ in range(2000) if (a := hasty.get(seat.path)).status_code != 200)
        assert refusal(answer) == (429, "rate")
        other.play("draw")
        time.sleep(int(answer.headers["retry-after"]))
        seat.play("draw")


def test_games_per_player_and_the_size_of_an_import_are_bounded(strict):
    with strict.client() as client:
        Seat(client).play("draw"), Seat(client).play("draw")
        assert refusal(client.post("/api/games", json={})) == (422, "limit")
        assert refusal(client.post("/api/import", content=b" " * 1_000_001)) == (413, "too_large")


@pytest.mark.slow
def test_a_large_file_gets_past_the_rate_limit_but_only_a_few_are_taken_at_once(strict):
    with strict.client() as client, ExitStack() as stack:
        Seat(client)
        assert refusal(client.post("/api/import", content=b" " * 900_000)) == (422, "bad_format")
        for _ in range(MAX_IMPORTS):
            slow = stack.enter_context(socket.create_connection(("127.0.0.1", strict.port), 30))
            slow.sendall(
                b"POST /api/import HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n"
                b"Expect: 100-continue\r\n\r\n"
            )
            assert b"100 Continue" in slow.recv(100)
        assert refusal(client.post("/api/import", content=b"{}")) == (503, "busy")


def test_the_log_has_requests_but_no_tokens(strict):
    with strict.client() as first, strict.client() as second:
        link = ok(first.post("/api/player/link"))["url"]
        second.post(link), second.get("/a%0Aforged")
        secrets = link.partition("=")[2], *first.cookies.values(), *second.cookies.values()
    assert "POST '/join' 303" in strict.log
    assert "\nforged" not in strict.log
    assert [secret in strict.log for secret in secrets] == [False] * 3


def test_new_cookies_and_new_addresses_in_one_network_do_not_escape_the_limit():
    rates = RateLimits(Settings(address_rate=1))
    with pytest.raises(RefusedError):
        for number in range(100):
            rates.admit(f"2001:db8::{number}", f"token{number}", 1)
    rates.admit("2001:db8:1::1", "another", 1)
    with pytest.raises(RefusedError):
        for _ in range(3):
            rates.admit_newcomer("192.0.2.1")


@pytest.mark.slow
def test_the_server_deletes_players_who_stay_away(tmp_path):
    with closing(Database(database_url(None, tmp_path / "data"))) as database:
        with database.writing() as db:
            players.create(db, "idle")
            db.execute(update(tables.players).values(seen_at=0))
            db.execute(insert(tables.days_served), [{"day": day} for day in range(1, 31)])
            players.create(db, "active")
        with Server(tmp_path, "serve", idle_days=30), database.reading() as db:
            deadline = time.monotonic() + 30
            while db.scalars(select(tables.players.c.id)).all() != ["active"]:
                assert time.monotonic() < deadline
                time.sleep(0.01)
