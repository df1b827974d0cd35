"""The tutorial: each lesson stays until its task is done."""

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game

TASKS = ("AC:2-f", "AD:6-f", "6H:7-3", "draw")


def begin(table):
    table.visit("/").game = Game.deal("harp", 617)
    return table


def test_the_tutorial_teaches_on_a_real_deal_once(table):
    begin(table)
    for lesson, move in enumerate(TASKS, 1):
        expect(table.panel).to_contain_text(f"Lesson {lesson} of 5")
        table.tap(move)
    table.button("Got it").click()
    table.agrees()
    table.until(lambda: table.client.get("/api/session").json()["settings"].get("tutorial_done"))


@pytest.mark.slow
def test_the_tutorial_can_be_skipped(table):
    table.visit("/").button("Skip").click()
    expect(table.panel).to_be_empty()
    expect(table.page.locator(".hinted")).to_have_count(0)


@pytest.mark.slow
def test_a_double_tap_leaves_the_last_lesson_and_its_deal_can_be_dealt_anew(table):
    begin(table)
    for move in TASKS[:-1]:
        table.keys(move)
    table.double_tap(table.point("stock"))
    expect(table.page.locator("#moves")).to_have_text("5 moves")
    expect(table.panel).to_contain_text("Lesson 5 of 5")
    table.button("Got it").click()
    table.button("New").click()
    table.dialog.get_by_label("by number").fill("617")
    table.button("Deal", table.dialog).click()
    expect(table.page.locator("#moves")).to_have_text("0 moves")
    assert table.stored()["origin"] == "deal"


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_a_player_who_strays_misses_no_lesson(table):
    begin(table)
    for move in ("draw", "AD:6-f"):
        table.keys(move)
    expect(table.panel).to_contain_text("Lesson 1 of 5")
    table.keys("AC:2-f")
    table.agrees()
    table.page.reload()
    expect(table.panel).to_contain_text("Lesson 2 of 5")
    expect(table.panel).not_to_contain_text("Now send")
    table.button("Next").click()
    table.keys("6H:7-3")
    expect(table.panel).to_contain_text("Lesson 4 of 5")
