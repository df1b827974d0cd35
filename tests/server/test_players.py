import pytest

from support.api import Seat, ok, refusal
from support.puzzles import solved

# A route that names no game must be listed here, and one that reads a player's data tested below.
SAME_FOR_ALL = {"/api/catalog", "/api/records/read", "/healthz"}
SAME_FOR_ALL |= {"/api/puzzles/daily", "/api/puzzle/try"}
READ_OWN = {
    "/api/session",
    "/api/statistics",
    "/api/balance",
    "/api/history",
    "/api/daily",
    "/api/export",
    "/api/puzzles",
    "/api/puzzles/next",
    "/api/puzzle",
    "/api/drills",
}
WRITE_OWN = {"/api/games", "/api/records", "/api/settings", "/api/import", "/api/player"}
WRITE_OWN |= {"/api/progress", "/api/level"}


def test_the_cookie_comes_with_the_first_game_and_not_before(player):
    for route in (
        "/",
        "/api/session",
        "/api/statistics",
        "/api/balance",
        "/api/history",
        "/api/export",
    ):
        assert "set-cookie" not in player.get(route).headers
    cookie = player.post("/api/games", json={}).headers["set-cookie"]
    assert all(part in cookie for part in ("HttpOnly", "SameSite=Lax", "Max-Age"))
    assert "Secure" not in cookie


@pytest.mark.parametrize("who", ["newcomer", "player", "forger"])
def test_no_route_reaches_another_players_game(player, stranger, who):
    seat = Seat(player)
    before = seat.play("draw", request_id="known")
    if who == "player":
        Seat(stranger)
    elif who == "forger":
        stranger.headers["Cookie"] = "harp_player=local"
    body = {"revision": 1, "request_id": "known", "moves": ["draw"], "kind": "coach"}
    body |= {"at": 0, "cost": 0.1}
    paths = ok(player.get("/openapi.json"))["paths"]
    about_a_game = {path for path in paths if "{game_id}" in path}
    assert paths.keys() - about_a_game <= {*SAME_FOR_ALL, *READ_OWN, *WRITE_OWN, "/api/player/link"}
    assert len(about_a_game) >= 5
    for path in about_a_game:
        for method in paths[path]:
            for actions in ([], [{"type": "undo"}]):
                sent = {**body, "actions": actions, "elapsed_ms": 9} if method == "post" else None
                answer = stranger.request(method, path.format(game_id=seat.id), json=sent)
                assert refusal(answer) == (404, "not_found"), path
    assert seat.read() == before


def test_what_one_player_does_never_shows_to_another(player, stranger):
    def read(client):
        return [ok(client.get(route, params={"month": "2031-01"})) for route in sorted(READ_OWN)]

    Seat(stranger)
    untouched = read(stranger)
    seat = Seat(player)
    seat.play("draw"), seat.act("resign"), ok(player.put("/api/settings", json={"table": "night"}))
    ok(player.post("/api/progress", json={**solved("1"), "daily_puzzles": ["2031-01-05"]}))
    assert read(stranger) == untouched
    before, export = read(player), player.get("/api/export").content
    assert Seat(stranger, resume=True).id != seat.id
    ok(stranger.post("/api/import", content=export))
    Seat(stranger, ok(stranger.get(seat.path))).play("draw")
    ok(stranger.post("/api/import", content=export.replace(b'"played_at":1', b'"played_at":2')))
    ok(stranger.put("/api/settings", json={})), ok(stranger.delete("/api/player"))
    assert read(player) == before


def test_a_private_link_carries_a_player_until_the_next_is_made(hosted, player, stranger):
    seat = Seat(player)
    old, link = (ok(player.post("/api/player/link"))["url"] for _ in range(2))
    assert link.startswith(f"{hosted.url}/join?key=")
    assert (stranger.get(old).status_code, dict(stranger.cookies)) == (404, {})
    assert (stranger.get(link).status_code, dict(stranger.cookies)) == (200, {})
    assert stranger.post(link).headers["location"] == "/"
    Seat(stranger, seat.game).play("draw")
    assert seat.read()["moves"] == ["draw"]


def test_a_browser_that_joins_brings_its_games_and_other_devices(hosted, player, stranger):
    shared = Seat(stranger)
    shared.play("draw")
    ok(player.post("/api/import", content=stranger.get("/api/export").content))
    first, second = Seat(player), Seat(stranger)
    ok(stranger.post("/api/progress", json=solved("1")))
    played, further = second.play("draw"), shared.play("draw")
    link = ok(player.post("/api/player/link"))["url"]
    assert "will be added" in stranger.get(link).text
    assert stranger.get(first.path).status_code == 404
    with hosted.client(cookies=dict(stranger.cookies)) as third:
        assert stranger.post(link).status_code == 303
        assert ok(stranger.get(first.path)) == ok(third.get(first.path)) == first.read()
    assert (ok(player.get(second.path)), ok(player.get(shared.path))) == (played, further)
    assert ok(player.get("/api/puzzles"))["solved"] == 1
