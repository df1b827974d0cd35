"""What a player is waiting on goes before reviews. These tests check the order, and no time."""

import asyncio
import json
import random
import select
import threading
from contextlib import ExitStack, closing
from functools import partial
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from harp_solitaire import Game
from harp_solitaire.advice import review
from harp_solitaire.advice.hindsight import turning_point
from harp_solitaire.messages import Message
from harp_solitaire.server.jobs import pool as pools
from harp_solitaire.server.jobs.giving_way import GivingWay, Traffic
from harp_solitaire.server.jobs.worker import Supplied
from harp_solitaire.server.settings import Settings
from support.api import Seat, ok
from support.blunders import BEFORE, BETTER, NUMBER, PIN
from support.jobs import long_job, short_job
from support.server import Server

HOPELESS = {"decks": 4, "columns": 4, "passes": 1, "draw": 3, "runs": "none"}


@pytest.mark.slow
def test_a_deal_advice_and_a_result_overtake_reviews_that_fill_their_queue(tmp_path):
    game, rng = Game.deal("quadruple-harp", 1), random.Random(1)
    for _ in range(2000):  # Its review is many times the work of the advice.
        game.play(rng.choice(game.legal_moves()))
    with Server(tmp_path, "serve", solver_queue=3) as server, ExitStack() as stack:
        player, *others = (stack.enter_context(server.client()) for _ in range(4))
        server.warm_up(player)
        reviewers = []
        for client in others:
            dealt = ok(client.post("/api/games", json={"game": "quadruple-harp", "deal": 1}))
            reviewers.append(seat := Seat(client, dealt))
            seat.play(*map(str, game.moves))
        for seat, route in zip(reviewers, ("analysis", "review", "analysis"), strict=True):
            asked = stack.enter_context(seat.client.stream("POST", f"{seat.path}/{route}", json={}))
            assert asked.status_code == 200

        assert Seat(player, pick="winnable").game["pick"] == "winnable"
        seat = Seat(player, deal=str(NUMBER))
        seat.play(*BEFORE, PIN)
        assert ok(seat.post("tutor"))["moment"]["better"] == [*BETTER]
        assert ok(seat.post("options"))["options"]
        seat = Seat(player, game="klondike", deal="1")
        seat.play(*["draw"] * 24, "redeal")
        seat.act("resign")
        assert ok(player.get(f"{seat.path}/result?review=true"))["own"]["accuracy"] is not None
        # Help is counted once it is given.
        assert not any(any(each.read()["assists"].values()) for each in reviewers)


@pytest.mark.slow
def test_a_deal_and_the_tutor_overtake_deals_that_are_hard_to_pick(tmp_path):
    order = json.dumps({"pick": "winnable", "rules": HOPELESS})
    with Server(tmp_path, "serve", solver_seconds=10) as server, ExitStack() as stack:
        player = stack.enter_context(server.client())
        server.warm_up(player)
        others = [HTTPConnection("127.0.0.1", server.port) for _ in range(2)]
        for other in others:
            stack.callback(other.close)
            other.request("POST", "/api/games", order, {"Content-Type": "application/json"})

        seat = Seat(player, deal=str(NUMBER))
        seat.play(*BEFORE, PIN)
        assert ok(seat.post("tutor"))["moment"]["better"] == [*BETTER]
        assert Seat(player, game="klondike", pick="winnable").game["pick"] == "winnable"
        answered, _, _ = select.select([other.sock for other in others], [], [], 0)
        assert not answered


@pytest.mark.slow
def test_a_pick_that_fails_in_both_queues_says_that_no_deal_was_found(tmp_path):
    with Server(tmp_path, "serve", solver_seconds=0.6) as server, server.client() as player:
        server.warm_up(player)
        refused = player.post("/api/games", json={"pick": "winnable", "rules": HOPELESS})
    assert (refused.status_code, refused.json()["detail"]) == (422, Message("errors.no_deal"))


@pytest.mark.slow
@pytest.mark.parametrize(("long", "short"), [("review", "advice"), ("files", "quick")])
def test_a_long_job_that_has_begun_pauses_until_a_short_one_is_done(long, short, monkeypatch):
    async def scenario():
        with closing(pools.Pool(Settings(), hosted=True)) as pool:
            begun = asyncio.Event()
            call = partial(long_job, Supplied.CANCEL, Supplied.PROGRESS)
            first = asyncio.create_task(pool.run(long, call, progress=lambda _: begun.set()))
            await begun.wait()
            await pool.run(short, partial(short_job))
            assert await first == ["short", "long"]

    monkeypatch.setattr(pools, "_PATIENCE", threading.TIMEOUT_MAX)
    asyncio.run(asyncio.wait_for(scenario(), 120))


def test_a_review_goes_on_once_its_patience_is_gone_and_never_waits_once_cancelled():
    traffic = Traffic()
    traffic.add(1)
    assert not GivingWay(traffic, patience=0).is_set()
    cancelled = GivingWay(traffic, threading.TIMEOUT_MAX)
    cancelled.set()
    assert cancelled.is_set()


def test_a_pause_uses_up_none_of_hindsights_time(monkeypatch):
    class Pausing(threading.Event):
        def is_set(self):
            clock.now += 60
            return False

    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(turning_point, "time", clock)
    game = Game.deal("klondike", 1)
    game.play("draw")
    assert review(game, cancel=Pausing()).last_winnable == 1
