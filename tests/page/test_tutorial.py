"""The tutorial: the player makes the usual mistake, sees the pin, takes it back and waits."""

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game
from harp_solitaire.deals.gentle.collection import TUTORIAL
from support.table import PHONE

OPENING = ("AD:3-f", "draw")
MISTAKE = ("TS:w-6", "draw", "QS:w-9")
WAITING = ("draw", "QS:w-9", "JH:6-9", "TS:w-9")


def begin(table, path="/"):
    table.visit(path).game = Game.deal("harp", TUTORIAL)
    return table


def follow(table, moves):
    """Each must be the move that the lesson points at, and one tap must make it."""
    for move in moves:
        marked = (
            '[data-pile="stock"] .hinted' if move == "draw" else f'.hinted[data-card="{move[:2]}"]'
        )
        expect(table.page.locator(marked)).to_have_count(1)
        table.tap(move)


def test_the_tutorial_shows_the_pin_and_then_that_waiting_loses_nothing(sit):
    table = begin(sit(PHONE))
    expect(table.title).to_contain_text("Gentle deal")
    follow(table, OPENING + MISTAKE)
    expect(table.panel).to_contain_text("pins the jack, and the five cards under it")
    expect(table.page.locator(".pinned")).to_have_count(2)
    assert table.game.position.face_down[5] == 5
    assert not [move for move in table.game.position.legal_moves() if move.card == "JH"]

    table.button("Take it back").click()
    for _ in MISTAKE:
        table.game.undo()
    expect(table.page.locator(".pinned")).to_have_count(0)
    follow(table, WAITING)
    assert table.game.position.face_down[5] == 4
    expect(table.panel).to_contain_text("Lesson 5 of 5")
    table.button("Play on").click()
    table.agrees()
    wanted = {"tutorial_done": True, "pick": "gentle"}
    table.until(lambda: table.client.get("/api/session").json()["settings"] == wanted)


@pytest.mark.slow
def test_the_tutorials_game_is_reviewed_at_the_first_asking(table):
    follow(begin(table), OPENING)
    for move in WAITING:
        table.keys(move)
    table.button("Play on").click()
    table.menu("Give up").button("Where did I lose it?").click()
    expect(table.panel.get_by_role("slider")).to_be_visible()


@pytest.mark.slow
def test_the_tutorial_can_be_skipped(table):
    table.visit("/").button("Skip").click()
    expect(table.panel).to_be_empty()
    expect(table.page.locator(".hinted")).to_have_count(0)


@pytest.mark.slow
def test_a_player_who_waits_unasked_reaches_the_end_and_its_deal_can_be_dealt_anew(table):
    begin(table)
    for move in OPENING + WAITING[:-1]:
        table.keys(move)
    # The second tap must not move another card, which would end the last lesson unread.
    table.double_tap(table.point("w"))
    table.game.play(WAITING[-1])
    table.agrees()
    expect(table.panel).to_contain_text("Lesson 5 of 5")
    table.keys("QD:6-5")
    expect(table.panel).to_be_empty()
    table.button("New").click()
    table.dialog.get_by_label("by number").fill(str(TUTORIAL))
    table.button("Deal", table.dialog).click()
    expect(table.page.locator("#moves")).to_have_text("0 moves")
    assert table.stored()["origin"] == "deal"


@pytest.mark.only_on("server")
def test_straying_a_reload_and_undo_lose_no_lesson(table):
    begin(table)
    for move in ("AD:3-f", "8C:4-2", "draw"):
        table.keys(move)
    expect(table.panel).to_contain_text("the lesson goes another way")
    table.agrees()
    table.page.reload()
    table.button("Back to the lesson").click()
    table.game.undo(), table.game.undo()
    follow(table, ("draw", *MISTAKE))
    for words in ("still pins the jack", "still pins the jack", "This time, wait"):
        table.button("Undo").click()
        expect(table.panel).to_contain_text(words)
