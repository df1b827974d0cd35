"""Play on from here, and Restart after a loss, leave the game that was shown whole."""

import datetime

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game
from harp_solitaire.advice import daily_deal
from support.table import DESKTOP
from support.wins import WINS

NUMBER, WIN = WINS["harp"]


@pytest.mark.slow
@pytest.mark.usefixtures("warm")
@pytest.mark.parametrize("view", ["review", "hindsight"])
def test_a_move_after_playing_on_leaves_the_reviewed_game_whole(sit, view):
    table = sit(DESKTOP).resume("harp", NUMBER, WIN[:6])
    table.menu("Give up")
    table.until(lambda: table.stored()["status"] == "lost")
    reviewed = table.stored()
    table.button("Where did I lose it?").click()
    if view == "hindsight":
        table.button("Review that sees all cards").click()
        expect(table.panel).to_contain_text("can still be won")
    table.page.get_by_role("slider").fill("2")
    table.button("Play on from here").click()
    expect(table.note).to_contain_text("Your first stays in Your games")
    table.game = Game.deal("harp", NUMBER)
    for move in WIN[:2]:
        table.game.play(move)
    table.keys("draw")
    table.agrees()
    kept = table.client.get(f"/api/games/{reviewed['id']}").json()
    assert (kept["moves"], kept["status"]) == (reviewed["moves"], "lost")
    table.menu("Your games")
    expect(table.row("6 moves")).to_contain_text("Lost")
    expect(table.row("3 moves")).to_contain_text("Second try")


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_a_second_press_while_the_copy_is_being_made_makes_no_other(sit):
    table, held = sit(DESKTOP).resume("harp", NUMBER, WIN[:6]), []
    table.page.route("**/play-on", lambda route: held.append(route))
    table.menu("Review")
    table.page.get_by_role("slider").fill("2")
    table.button("Play on from here").click()
    table.until(lambda: held)
    table.press("Enter")
    held[0].continue_()
    expect(table.kind).to_have_text("Second try")
    table.menu("Your games")
    expect(table.row("2 moves")).to_have_count(1)
    assert len(held) == 1


@pytest.mark.slow
def test_restarting_a_lost_daily_keeps_its_result(table):
    number = daily_deal(datetime.date(2026, 1, 2)).number
    table.resume("harp", number, ["draw"] * 3).menu("Give up")
    lost = table.stored()["id"]
    table.menu("Restart this deal")
    expect(table.kind).to_have_text("Second try")
    table.game = Game.deal("harp", number)
    table.keys("draw")
    table.agrees()
    assert table.client.get("/api/daily?month=2026-01").json()["results"] == {"2026-01-02": lost}
    assert table.client.get(f"/api/games/{lost}").json()["moves"] == ["draw"] * 3
    assert table.client.get("/api/statistics?game=harp").json()["played"] == 1


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_a_copy_of_an_opened_record_is_marked_as_a_second_try(table):
    record = table.load(Game.deal("harp", NUMBER), WIN[:6]).stored()["id"]
    table.client.post(f"/api/games/{record}/play-on", json={"moves": WIN[:2]}).raise_for_status()
    table.menu("Your games")
    expect(table.row("2 moves")).to_contain_text("Opened game · Second try")
    expect(table.row("6 moves")).to_contain_text("Opened game · Unfinished")
