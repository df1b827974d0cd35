import json

import pytest

from harp_solitaire import Game, read_record
from support.api import WIN, Seat, ok, refusal


@pytest.fixture
def seats(player):
    ok(player.put("/api/settings", json={"table": "night", "speed": 1.5, "sound": False}))
    position = Game.deal("canfield", 3).start.after("draw").to_json()
    won, lost = Seat(player), Seat(player, rules={"passes": None})
    loose, current = Seat(player, ok(player.post("/api/records", json=position))), Seat(player)
    won.play(*WIN, elapsed_ms=1234), lost.play("draw"), lost.act("resign"), loose.play("draw")
    current.play("draw", "draw", "draw", autoplay=True), current.act("undo", "undo")
    return [won, lost, loose, current]


def everything(client, seats):
    routes = ["/api/session", "/api/statistics", "/api/history", *(seat.path for seat in seats)]
    return [ok(client.get(route)) for route in routes]


def test_an_export_arrives_whole_and_twice_changes_nothing(player, stranger, seats):
    export = player.get("/api/export")
    for counts in ({"added": 4, "skipped": 0}, {"added": 0, "skipped": 4}):
        assert ok(stranger.post("/api/import", content=export.content)) == counts
        assert everything(stranger, seats) == everything(player, seats)
        assert stranger.get("/api/export").text == export.text
    assert read_record(export.json()["games"][0]).won


def test_a_bad_file_changes_nothing_and_says_why(player, stranger, seats):
    good = player.get("/api/export").json()

    def spoiled(**changes):
        return json.dumps({**good, "games": [*good["games"][:3], good["games"][3] | changes]})

    Seat(stranger).play("draw")
    before = stranger.get("/api/export").text
    for file, cause in [
        ("", "not an export"),
        ("Game: harp\nDeal: 1", "not an export"),
        (json.dumps(good)[:-40], "cut short"),
        ('{"a":' * 100_000, "nested too deeply"),
        (json.dumps({**good, "format": 2}), "A newer Harp Solitaire"),
        (json.dumps({**good, "settings": {"table": {}}}), "settings.table"),
        (spoiled(moves=["redeal"]), "Game 4 of the export"),
        (spoiled(undone=[["KS:1-2"]]), "Game 4 of the export"),
        (spoiled(turns=[2]), "do not add up"),
        (spoiled(line=["draw"]), "does not win"),
        (spoiled(won_at=5), "go together"),
        (spoiled(hints=2**40), "hints"),
        (spoiled(id=good["games"][0]["id"]), "id of an earlier game"),
    ]:
        answer = stranger.post("/api/import", content=file)
        assert refusal(answer) == (422, "bad_format")
        assert cause in answer.json()["detail"]
    assert stranger.get("/api/export").text == before


def test_deleting_removes_everything_of_one_player_on_every_device(hosted, player, stranger, seats):
    kept = Seat(stranger)
    with hosted.client(cookies=player.cookies) as second:
        ok(player.delete("/api/player"))
        assert not player.cookies
        assert ok(second.get("/api/export"))["games"] == []
        assert ok(second.get("/api/session"))["settings"] == {}
        assert second.get(seats[0].path).status_code == 404
        assert Seat(second).play("draw")["revision"] == 1
    assert kept.read() == kept.game


def test_settings_are_kept_as_sent_and_bounded(player):
    settings = {"a": "<b>é\0", "b": 2, "c": 0.5, "d": True}
    ok(player.put("/api/settings", json=settings))
    for bad in ({"a": []}, {"a": "x" * 201}, dict.fromkeys(map(str, range(101)), 1), []):
        assert refusal(player.put("/api/settings", json=bad)) == (422, "invalid")
    too_many = player.put("/api/settings", json=dict.fromkeys(map(str, range(100)), 1))
    assert refusal(too_many) == (422, "limit")
    assert json.dumps(ok(player.get("/api/session"))["settings"]) == json.dumps(settings)
    merged = ok(player.put("/api/settings", json={"a": None, "b": 3}))
    assert merged == {"b": 3, "c": 0.5, "d": True}
