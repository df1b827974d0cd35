"""Statistics before the wins come, named house rules, and the Vegas balance."""

import pytest
from playwright.sync_api import expect

from support.blunders import BEFORE, NUMBER, PIN
from support.browser import violations_in_every_theme


@pytest.mark.slow
@pytest.mark.usefixtures("warm")
def test_lost_games_are_reviewed_from_the_statistics_and_lead_to_lessons_and_back(table):
    table.saved("harp", NUMBER, [*BEFORE, PIN])
    table.saved("harp", 617, ["AC:2-f"])
    table.resume("harp", 5, ["draw"]).menu("Your progress")
    expect(
        table.dialog.get_by_role("img", name="Cards on the foundations: 0% at game 1")
    ).to_be_visible()
    table.button("Review 2 recent games").click()
    expect(table.dialog.get_by_role("img", name="Accuracy: ")).to_be_visible()
    expect(table.dialog.get_by_role("listitem").first).to_contain_text("1 mistake")
    assert violations_in_every_theme(table.page) == []
    table.dialog.get_by_role("link", name="Pinned cards").click()
    expect(table.page.locator("section:target")).to_contain_text("Let cards go by")
    table.page.go_back()
    expect(table.dialog.get_by_role("link", name="Pinned cards")).to_be_in_viewport()
    for leave in (table.page.go_back, lambda: table.page.keyboard.press("Escape")):
        table.page.keyboard.press("Shift")  # A key ends a gesture, so no double click follows.
        table.dialog.get_by_role("button", name="Practise").first.click()
        expect(table.panel.locator('[data-panel="puzzle"]')).to_be_visible()
        leave()
        expect(table.dialog).to_contain_text("What costs you most")
        expect(table.title).to_contain_text("Deal 5")


def test_named_rules_are_saved_offered_and_have_their_own_statistics(table):
    table.deal().button("New").click()
    table.button("Change the rules").click()
    table.dialog.get_by_label("Save them under a name").fill("<b>Four</b>")
    table.button("Use these rules").click()
    expect(table.dialog).to_contain_text("the game’s own rules")
    table.dialog.get_by_label("Passes").select_option("4")
    table.button("Use these rules").click()
    expect(table.dialog.get_by_role("radio", name="<b>Four</b>")).to_be_checked()
    table.dialog.get_by_role("radio", name="Random").check()
    table.button("Deal").click()
    expect(table.title).to_contain_text("<b>Four</b>")
    table.page.keyboard.press("d")
    table.menu("Give up")
    table.page.reload()
    table.menu("Your progress")
    expect(table.dialog.locator("option:checked")).to_have_text("<b>Four</b>")
    expect(table.dialog.locator("dd b").first).to_have_text("1")
    expect(table.dialog).not_to_contain_text("Accuracy")
    table.dialog.get_by_role("combobox").select_option("game=harp")
    expect(table.dialog.locator("dd b").first).to_have_text("0")
    table.page.keyboard.press("Escape")
    table.button("New").click()
    table.button("Change the rules").click()
    table.button("Remove <b>Four</b>").click()
    expect(table.title).to_contain_text("Harp, house rules")


@pytest.mark.slow
def test_the_vegas_balance_runs_from_game_to_game_until_it_is_reset(sit):
    table = sit(scoring="vegas").deal()
    score = table.page.locator("#score")
    expect(score).to_have_text("−$104 · total $0")
    table.drag("AC:2-f")
    expect(score).to_have_text("−$99 · total −$99")
    table.deal("klondike", 2).drag("draw")
    expect(score).to_have_text("−$52 · total −$151")
    table.button("Settings").click()
    table.button("Reset the Vegas total").click()
    expect(score).to_have_text("−$52 · total $0")
