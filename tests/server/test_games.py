import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from harp_solitaire import GAMES, Game, read_record
from support.api import DEAL, WIN, Seat, ok, refusal


def test_a_game_is_played_to_a_win(player):
    seat = Seat(player)
    assert seat.game["start"] == Game.deal("harp", DEAL).start.to_json()
    halfway = seat.play(*WIN[:100])
    assert (halfway["moves"], halfway["won"], halfway["finish"]) == (WIN[:100], False, None)
    finish = seat.play(*WIN[100:-10])["finish"]
    end = seat.act({"type": "play", "moves": finish}, elapsed_ms=100_000)
    assert (end["won"], end["status"], end["score"]["vegas"]) == (True, "won", 416)
    assert end["score"]["standard_timed"] == end["score"]["standard"] - 20 + 7000
    assert refusal(seat.post("actions", actions=[{"type": "resign"}])) == (422, "illegal_move")


def test_every_game_in_the_catalog_can_be_started(player):
    listed = [entry["game"] for entry in ok(player.get("/api/catalog"))["games"]]
    assert listed == list(GAMES)
    for game in listed:
        seat = Seat(player, ok(player.post("/api/games", json={"game": game})))
        assert seat.play("draw")["game"] == game


def test_a_refused_write_changes_nothing(player):
    seat = Seat(player)
    before = seat.play("draw")
    illegal = seat.post("moves", moves=["draw", "redeal"], request_id="a")
    assert refusal(illegal) == (422, "illegal_move")
    assert illegal.json()["detail"].startswith("Move 2: ")
    assert refusal(seat.post("moves", moves=["dance"])) == (422, "bad_format")
    assert refusal(seat.post("moves", moves=["draw"], revision=0)) == (409, "stale")
    assert seat.post("actions", actions=[{"type": "undo"}] * 2).status_code == 422
    assert seat.read() == before
    assert seat.play("draw", request_id="a")["moves"] == ["draw"] * 2


@pytest.mark.parametrize("revision", [0, 2, 99])
def test_any_earlier_request_sent_again_plays_nothing(player, revision):
    seat = Seat(player)
    seat.play("draw", request_id="first\0")
    now = seat.play("draw")
    assert seat.play("draw", request_id="first\0", revision=revision) == now


@pytest.mark.parametrize("ids", [("a", "b"), ("same", "same")])
def test_of_two_racing_writers_exactly_one_plays(hosted, player, ids):
    seat, line = Seat(player), threading.Barrier(2)

    def write(client, request_id, revision):
        body = {"moves": ["draw"], "revision": revision, "request_id": f"{request_id}{revision}"}
        line.wait()
        return client.post(f"{seat.path}/moves", json=body).status_code

    with hosted.client(cookies=player.cookies) as second, ThreadPoolExecutor(2) as pool:
        for revision in range(20):
            statuses = sorted(pool.map(write, (player, second), ids, [revision] * 2))
            assert statuses == ([200, 200] if ids[0] == ids[1] else [200, 409])
    assert seat.read()["moves"] == ["draw"] * 20


def test_autoplay_is_only_on_request_and_is_undone_with_its_move(player):
    assert Seat(player).play("draw", "draw")["moves"] == ["draw", "draw"]
    seat = Seat(player)
    assert seat.play("draw", "draw", autoplay=True)["turns"] == [1, 2]
    assert seat.act("undo")["assists"]["undos"] == 1
    assert (seat.read()["moves"], seat.read()["undone"]) == (["draw"], [["draw", "AH:w-f1"]])
    assert seat.act("redo")["revision"] == 4


def test_a_card_can_be_sent_elsewhere_instead_without_an_undo(player):
    seat = Seat(player)
    seat.play("draw", "draw", "AH:w-f1")
    other = {"type": "play", "moves": ["draw"], "instead": True}
    assert refusal(seat.post("actions", actions=[other])) == (422, "illegal_move")
    after = seat.act({**other, "moves": ["AH:w-f5"]})
    assert (after["revision"], after["assists"]["undos"]) == (4, 0)
    assert (seat.read()["moves"][2:], seat.read()["undone"]) == (["AH:w-f5"], [])


def test_the_clock_is_saved_alone_and_never_goes_back(player):
    seat = Seat(player)
    seat.play("draw", elapsed_ms=500)
    assert seat.act(elapsed_ms=900.5, revision=77)["elapsed_ms"] == 900
    assert (seat.act(elapsed_ms=100)["elapsed_ms"], seat.revision) == (900, 1)


def test_a_resigned_game_can_be_taken_up_again(player):
    seat = Seat(player)
    seat.play("draw")
    assert seat.act("resign")["status"] == seat.read()["status"] == "lost"
    assert seat.act("undo")["status"] == "playing"


def test_a_game_is_lost_only_once_no_move_is_left(player):
    game = Game.deal("harp", DEAL, {"passes": 1, "take_back": False, "columns": 4})
    seat = Seat(player, rules={"passes": "1", "take_back": "no", "columns": 4})
    while moves := game.legal_moves():
        assert len(game.moves) < 200
        game.play(moves[0])
    *before, last = map(str, game.moves)
    assert seat.play(*before)["status"] == "playing"
    assert seat.play(last)["status"] == "lost"


def test_a_link_resumes_only_the_same_deal_under_the_same_rules(player):
    seat = Seat(player, rules={"passes": 4, "draw": [3, 1]})
    assert seat.play("draw")["rules"] == {"draw": [3, 1], "passes": 4}
    assert Seat(player, resume=True).id != seat.id
    assert Seat(player, resume=True, rules={"passes": "4", "draw": "3,1"}).id == seat.id
    assert ok(player.get("/api/session"))["current"] == seat.id
    other = Seat(player, rules=seat.game["rules"])
    assert other.id != seat.id
    ok(player.post(f"{seat.path}/open"))
    assert ok(player.get("/api/session"))["current"] == seat.id


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ({"game": "poker"}, "no game called 'poker'"),
        ({"deal": "0"}, "not a deal number"),
        ({"deal": 1.5}, "not a deal number"),
        ({"rules": {"decks": 1, "columns": 12}}, "12 columns need 78 cards"),
        ({"pick": "lucky"}, "pick"),
        ({"dael": "617"}, "dael"),
        ({"deal": "617", "pick": "easy"}, "not both"),
    ],
)
def test_a_bad_order_names_its_cause_and_makes_no_player(player, order, cause):
    answer = player.post("/api/games", json=order)
    assert (refusal(answer)[0], dict(player.cookies)) == (422, {})
    assert cause in answer.json()["detail"]


@pytest.mark.parametrize("form", ["text", "json"])
def test_a_record_goes_out_and_comes_back(player, form):
    seat = Seat(player, deal="99999999999999999999", rules={"passes": None})
    played = seat.play("draw", "draw")
    record = player.get(f"{seat.path}/record", params={"as": form})
    assert "attachment" in record.headers["content-disposition"]
    assert read_record(record.content).position.to_json() == played["position"]
    for route in ("/api/records", "/api/records/read"):
        back = ok(player.post(route, content=record.text.encode("utf-16")))
        assert all(back[key] == played[key] for key in ("deal", "rules", "start", "moves"))
    assert len(ok(player.get("/api/history"))["games"]) == 2


def test_a_position_opens_as_a_game_and_a_bad_record_is_explained(player):
    position = Game.deal("canfield", 3).start.after("draw").to_json()
    opened = ok(player.post("/api/records", json=position))
    assert (opened["position"], opened["deal"]) == (position, None)
    answer = player.post("/api/records", content="Game: harp\nDeal: 1\ndraw redeal")
    assert refusal(answer) == (422, "illegal_move")
    assert "Line 3, move 2" in answer.json()["detail"]


def test_a_write_can_depend_on_an_earlier_request(player):
    seat, draw = Seat(player), {"type": "play", "moves": ["draw"]}
    seat.act(draw, request_id="another tab")
    assert refusal(seat.post("actions", actions=[draw], after="refused")) == (409, "stale")
    assert seat.act(draw, after="another tab")["revision"] == 2


def test_only_a_new_action_makes_a_game_the_current_one(player):
    old = Seat(player)
    old.play("draw", request_id="a")
    new = Seat(player)
    old.play("draw", request_id="a"), old.act(elapsed_ms=5), old.read()
    assert ok(player.get("/api/session"))["current"] == new.id
    old.play("draw")
    assert ok(player.get("/api/session"))["current"] == old.id


def test_a_link_does_not_resume_an_opened_record(player):
    record = ok(player.post("/api/records", json={"game": "harp", "deal": DEAL, "moves": ["draw"]}))
    assert Seat(player, resume=True).id != record["id"]
