import datetime
import json

import pytest

from harp_solitaire import Game, advice
from harp_solitaire.api.answers import with_message_data
from support.api import DEAL, WIN, Seat, ok, refusal
from support.blunders import BEFORE, BETTER, NUMBER, PIN, pinned


@pytest.fixture(autouse=True)
def _warm(hosted, player):
    hosted.warm_up(player)


def reviewed(seat):
    answer = seat.client.post(f"{seat.path}/review")
    *progress, last = map(json.loads, answer.text.splitlines())
    assert progress[0] == {"progress": 0}
    return last["review"]


def test_help_is_counted_without_raising_the_revision_and_spoils_a_clean_win(player):
    seat = Seat(player)
    expected = advice.hint(Game.deal("harp", DEAL))
    hint = ok(seat.post("hint", kind="coach"))
    assert (hint["move"], hint["reason"]) == (str(expected.move), expected.reason)
    assert ok(seat.post("outlook")) == {"verdict": "winnable"}
    assert ok(player.get(f"{seat.path}/dead-end")) == {"revision": 0, "dead_end": False}
    assert refusal(seat.post("hint", revision=1)) == (409, "stale")
    assert seat.play(*WIN)["assists"] == {"hints": 1, "undos": 0, "peeks": 1}
    assert reviewed(seat)["last_winnable"] == len(WIN)
    assert seat.read()["assists"]["peeks"] == 1
    assert ok(player.get("/api/statistics"))["assisted_wins"] == 1


def test_an_analysis_and_all_that_follows_from_it_count_as_one_hint(player):
    seat = Seat(player, deal=str(NUMBER))
    seat.play(*BEFORE, PIN)
    *_, last = map(json.loads, seat.post("analysis").text.splitlines())
    assert last == with_message_data({"analysis": advice.analyse(pinned()).to_json()})
    assert ok(seat.post("tutor"))["moment"]["better"] == [*BETTER]
    assert len(ok(seat.post("options"))["options"]) == len(pinned().legal_moves())
    retry = {"at": len(BEFORE), "moves": BETTER, "cost": 0.1}
    assert ok(seat.post("retry", **retry))["verdict"] == "good"
    assert refusal(seat.post("retry", **retry | {"at": 6})) == (422, "invalid")
    assert refusal(seat.post("retry", **retry | {"at": 5})) == (422, "illegal_move")
    assert refusal(seat.post("retry", **retry | {"moves": ["up"]})) == (422, "bad_format")
    assert seat.read()["assists"] == {"hints": 1, "undos": 0, "peeks": 0}


def test_a_picked_deal_keeps_its_win_and_solver_hints_follow_it(player):
    seat = Seat(player, game="klondike", pick="winnable")
    line = ok(player.get("/api/export"))["games"][0]["line"]
    game = seat.play(*line[:-12])
    for _ in range(12):
        game = seat.play(ok(seat.post("hint", kind="solver"))["move"])
    assert (game["won"], game["pick"], game["assists"]["peeks"]) == (True, "winnable", 12)


def test_still_winnable_counts_as_one_peek_however_often_it_answers(player):
    seat = Seat(player)
    for move in WIN[:3]:
        ok(seat.post("outlook"))
        seat.play(move)
    assert seat.read()["assists"]["peeks"] == 1
    ok(seat.post("hint", kind="solver")), ok(seat.post("outlook"))
    assert seat.read()["assists"]["peeks"] == 2


def test_the_tutor_judges_the_earlier_turns_that_it_is_asked_about(player):
    seat = Seat(player, deal=str(NUMBER))
    seat.play(*BEFORE, PIN, "draw")
    last, earlier = (ok(seat.post("tutor", also=also)) for also in ([3, 99], [3, 4, 5]))
    assert (last["moment"], earlier["moment"]["at"]) == (None, len(BEFORE))
    assert earlier["chance"] == last["chance"]


@pytest.mark.slow
def test_a_review_leads_a_spoiled_game_back_to_a_win(player):
    seat = Seat(player)
    one_pass = ["draw"] * len(seat.game["start"]["stock"])
    seat.play(*one_pass, "redeal", *one_pass, "redeal", *one_pass)
    assert refusal(seat.post("review", revision=0)) == (409, "stale")
    current = Seat(player)
    review = reviewed(seat)
    assert ok(player.get("/api/session"))["current"] == current.id
    assert review["played"] == "draw"
    seat.act({"type": "rewind", "to": review["last_winnable"]})
    assert seat.play(*review["better"])["won"]


def test_the_daily_deal_is_resumed_and_shows_in_the_calendar(player):
    order = {"pick": "daily", "date": "2031-01-31", "resume": True}
    seat = Seat(player, **order)
    assert seat.game["deal"] == str(advice.daily_deal(datetime.date(2031, 1, 31)).number)
    seat.play("draw")
    assert Seat(player, **order).id == seat.id
    assert ok(player.get("/api/daily?month=2031-01"))["days"] == {"2031-01-31": "tried"}
    assert ok(player.get("/api/daily?month=2031-02"))["days"] == {}
    assert refusal(player.post("/api/games", json={**order, "game": "steps"})) == (422, "bad_rules")


def test_no_graph_comes_ahead_of_an_analysis_until_help_has_been_counted(player):
    def drafts(seat):
        lines = map(json.loads, seat.post("analysis").text.splitlines())
        return [line["so_far"] for line in lines if "so_far" in line]

    seat = Seat(player, deal=str(NUMBER))
    seat.play(*BEFORE, PIN)
    assert drafts(seat) == []
    seat = Seat(player, deal=str(NUMBER))
    seat.play(*BEFORE, PIN)
    assert len(ok(seat.post("sketch"))["sketch"]) == len(BEFORE) + 2
    assert seat.read()["assists"]["hints"] == 1
    graph, with_moment = drafts(seat)
    assert (graph["moments"], with_moment["moments"][0]["why_message"]["columns"]) == (
        [],
        [1, 3, 4],
    )
