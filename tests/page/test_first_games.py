"""A newcomer's first games: the welcome, gentle deals, a tip after a loss, and moving on."""

import pytest
from playwright.sync_api import expect

from harp_solitaire.advice.teaching.report_card import habit_to_work_on, report_card
from harp_solitaire.page.catalogues import page_catalogue
from support.players import played_by
from support.table import DOUBLE_TAP
from support.wins import WINS

CATCH = "Harp is classic Solitaire with 2 decks and a catch"


def test_a_friends_link_tells_a_newcomer_the_catch_once(table):
    table.deal()
    expect(table.panel).to_contain_text(CATCH)
    table.tap("AC:2-f")
    expect(table.panel).to_be_empty()
    table.agrees()
    table.deal("harp", 5)
    expect(table.panel).to_contain_text("counts as lost")
    table.button("Dismiss").click()
    expect(table.panel).to_be_empty()


@pytest.mark.only_on("server")
def test_the_welcome_leads_to_the_tutorial_and_a_puzzles_link_has_it_as_a_note(table):
    table.visit("./#/puzzle/1")
    expect(table.note).to_contain_text("is classic Solitaire with 2 decks and a catch")
    table.deal().button("Show me how").click()
    expect(table.panel).to_contain_text("Lesson 1 of 5")
    table.button("Skip").click()
    expect(table.title).to_contain_text("Deal 617")


@pytest.mark.only_on("server")
def test_a_beginner_who_starts_on_another_game_is_still_taught_harp(table):
    table.visit("/games/klondike.html").button("New").click()
    table.page.wait_for_timeout(1000 * DOUBLE_TAP)
    table.dialog.get_by_role("radio", name="Harp Cards").check()
    table.button("Deal", table.dialog).click()
    expect(table.panel).to_contain_text(CATCH)
    table.visit("/games/steps.html").visit("/games/harp.html")
    expect(table.panel).to_contain_text("Lesson 1 of 5")
    table.page.locator("#guide").get_by_role("link", name="Gargantua Gargantua is").click()
    expect(table.panel).to_contain_text(
        "2 decks. You can go through the face-down pile, the stock, 2 times"
    )
    table.page.go_back()
    expect(table.panel).to_contain_text("Lesson 1 of 5")


@pytest.mark.only_on("server")
def test_a_returning_player_is_neither_welcomed_nor_moved_to_gentle_deals(sit):
    table = sit(tutorial_done=True).visit("/games/canfield.html")
    table.press("d")
    assert table.until(lambda: table.stored()["moves"]) and table.stored()["pick"] == "random"
    assert table.client.get("/api/session").json()["settings"] == {"tutorial_done": True}


@pytest.mark.slow
@pytest.mark.usefixtures("warm")
def test_only_a_first_loss_ends_on_the_habit_that_the_report_card_names(table):
    game = played_by("without wait", "harp", 3, most=80)
    habit = habit_to_work_on([{each.habit: each.missed for each in report_card(game)}])
    table.resume("harp", 3, [*map(str, game.moves)]).menu("Give up")
    lesson = page_catalogue("en").subject("habits")[f"lesson_{habit}"]
    expect(table.panel).to_contain_text(f"One thing to try next time: {lesson}")
    assert table.stored()["assists"]["hints"] == 0
    table.resume("harp", 4, ["draw"]).menu("Give up")
    expect(table.panel).to_contain_text("You gave up this game")
    expect(table.panel).not_to_contain_text("thing to try")


@pytest.mark.usefixtures("warm")
@pytest.mark.only_on("server")
def test_a_beginner_who_just_deals_again_gets_the_tip_on_the_new_table(sit):
    table = sit(pick="gentle").resume("klondike", 1, ["draw"] * 20).menu("New deal")
    table.button("Deal", table.dialog).click()
    expect(table.title).to_contain_text("Gentle deal")
    expect(table.panel).to_contain_text("next time: Choose the move that turns over")


@pytest.mark.slow
@pytest.mark.usefixtures("warm")
def test_ordinary_deals_are_offered_at_the_second_win(sit):
    table = sit(pick="gentle").win()
    expect(table.dialog).to_contain_text("You have won 1 of 1")
    expect(table.button("Try an ordinary deal")).to_have_count(0)
    number, moves = WINS["harp"]
    table.resume("harp", number, moves[:-1]).drag(moves[-1])
    table.button("Try an ordinary deal").click()
    expect(table.title).to_contain_text("Winnable deal")
    assert table.client.get("/api/session").json()["settings"]["pick"] == "winnable"


@pytest.mark.only_on("server")
def test_the_welcome_says_that_three_cards_are_drawn(table):
    table.deal("double-klondike-3")
    expect(table.panel).to_contain_text("with 2 decks. Cards are drawn three at a time.")


@pytest.mark.only_on("server")
def test_a_warning_about_an_unfinished_game_does_not_hide_the_welcome(sit):
    table = sit(pick="gentle").resume("harp", 3, ["draw"]).visit("/games/canfield.html")
    expect(table.panel).to_contain_text("counts as lost")
    expect(table.note).to_contain_text("Canfield is like classic Solitaire")


@pytest.mark.only_on("server")
def test_unlimited_passes_are_not_counted(table):
    expect(table.deal("klondike", 1).page.locator("#pass")).to_have_text("24 in stock")
    table.resume("klondike", 1, ["draw"] * 24 + ["redeal"])
    expect(table.page.locator("#pass")).to_have_text("24 in stock")


@pytest.mark.usefixtures("warm")
@pytest.mark.only_on("server")
def test_a_beginners_first_hint_says_who_the_coach_is(table):
    table.visit("/games/klondike.html").button("Hint").click()
    expect(table.panel).to_contain_text("The coach is our computer player")
    table.button("Play it").click()
    table.button("Hint").click()
    expect(table.button("Play it")).to_be_visible()
    expect(table.panel).not_to_contain_text("computer player")
