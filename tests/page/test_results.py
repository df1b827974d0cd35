"""The page says what a game counts for, and warns before anything costs a result."""

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game, read_record, record_text
from support.wins import WINS

NUMBER, WIN = WINS["harp"]


def played(table):
    return table.client.get("/api/statistics?game=harp").json()["played"]


@pytest.mark.slow
def test_a_friends_win_is_shown_and_listed_as_a_record(table):
    game = Game.deal("harp", NUMBER)
    for move in WIN:
        game.play(move)
    table.deal().menu("Share and open")
    table.dialog.get_by_label("Paste a saved game").fill(record_text(game))
    table.button("Open").click()
    expect(table.panel).to_contain_text("This opened game ends in a win.")
    expect(table.kind).to_have_text("Opened game")
    expect(table.page.get_by_text("You won")).to_have_count(0)
    table.menu("Your games")
    row = table.row("Opened game")
    expect(row).not_to_contain_text("Clean")
    assert row.locator("b").evaluate("b => getComputedStyle(b, '::before').content") == "none"
    table.button("Replay", row).click()
    expect(table.panel).to_contain_text("This game ends in a win.")
    table.deal("harp", NUMBER).agrees()


def test_a_second_try_is_marked(table):
    first = table.saved("harp", NUMBER, ["draw"])
    resign = {"actions": [{"type": "resign"}], "revision": first["revision"]}
    table.client.post(f"/api/games/{first['id']}/actions", json=resign).raise_for_status()
    table.win()
    expect(table.kind).to_have_text("Second try")
    expect(table.dialog).to_contain_text("A second try at this deal.")
    expect(table.dialog).not_to_contain_text("clean")
    table.page.keyboard.press("Escape")
    table.menu("Your games")
    expect(table.row("Second try")).to_contain_text("Assisted win")


@pytest.mark.slow
def test_practice_says_so_until_it_is_skipped(table):
    table.visit("/")
    expect(table.kind).to_have_text("Tutorial")
    table.button("Skip").click()
    expect(table.kind).to_be_hidden()
    table.page.keyboard.press("d")
    table.menu("Give up")
    table.until(lambda: played(table) == 1)


@pytest.mark.slow
def test_a_game_under_way_is_not_lost_without_a_warning(table):
    table.resume("harp", 5, ["draw"]).button("New").click()
    expect(table.dialog).to_contain_text("(Harp · Deal 5) counts as lost if you deal another")
    table.page.keyboard.press("Escape")
    table.menu("Harp tutorial")
    expect(table.panel).to_contain_text("Welcome")
    table.button("New").click()
    expect(table.dialog).to_contain_text("(Harp · Deal 5) counts as lost if you deal another")
    table.page.keyboard.press("Escape")
    table.menu("Rules")
    table.page.get_by_role("link", name="Play this deal").click()
    expect(table.panel).to_contain_text(
        "(Harp · Deal 5) counts as lost once you make a move in this one"
    )
    table.button("Back to that game").click()
    expect(table.title).to_contain_text("Deal 5")
    expect(table.panel).to_be_empty()
    assert played(table) == 0
    table.deal("harp", 7)
    expect(table.panel).to_contain_text("counts as lost once you make a move in this one")
    table.drag("draw")
    expect(table.panel).to_be_empty()
    table.until(lambda: played(table) == 1)


@pytest.mark.slow
def test_replay_shows_the_win_wherever_the_game_was_left(table):
    table.win().button("Review", table.dialog).click()
    table.page.get_by_role("slider").fill("20")
    table.button("Play on from here").click()
    expect(table.kind).to_have_text("Second try")
    table.game = Game.deal("harp", NUMBER)
    for move in WIN[:20]:
        table.game.play(move)
    table.keys("draw")
    table.agrees()
    table.menu("Your games")
    table.button("Replay", table.row(f"{len(WIN)} moves")).click()
    expect(table.panel).to_contain_text(f"{len(WIN)} of {len(WIN)}")
    table.menu("Share and open")
    assert read_record(table.dialog.get_by_label("Your game, as text").input_value()).won
    table.page.keyboard.press("Escape")
    table.page.get_by_role("slider").fill("30")
    table.button("Play on from here").click()
    table.game.undo()
    for move in WIN[20:30]:
        table.game.play(move)
    table.agrees()


@pytest.mark.slow
@pytest.mark.usefixtures("warm")
def test_hindsight_on_a_live_game_says_first_that_it_is_a_peek(table):
    table.resume("harp", NUMBER, WIN[:-3]).menu("Review")
    table.button("Review that sees all cards").click()
    expect(table.panel).to_contain_text("counts as a peek")
    table.button("Previous move").click()
    table.page.reload()
    expect(table.panel.locator(".primary")).to_have_text(["Peek and review"])
    assert table.stored()["assists"]["peeks"] == 0
    table.button("Peek and review").click()
    expect(table.panel).to_contain_text("can still be won")
    assert table.stored()["assists"]["peeks"] == 1


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_the_warning_names_every_game_that_a_new_deal_loses(table):
    table.saved("harp", 6, ["draw"])
    other_device = table.client.get("/api/export").content
    table.client.delete("/api/player").raise_for_status()
    table.saved("harp", 5, ["draw"])
    table.client.post("/api/import", content=other_device).raise_for_status()
    table.deal("harp", 5).button("New").click()
    expect(table.dialog).to_contain_text("Your 2 unfinished games (Harp · Deal 5")
    expect(table.dialog).to_contain_text("Harp · Deal 6) count as lost")
    table.dialog.get_by_role("radio", name="Random").check()
    table.button("Deal", table.dialog).click()
    table.until(lambda: played(table) == 2)
