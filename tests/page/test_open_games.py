"""Games whose cards lie face up, and the one that has no luck."""

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game, advice
from support.no_luck import LOSING, ONE_WAY
from support.table import DESKTOP, PHONE, face_up

pytestmark = pytest.mark.usefixtures("warm")


def test_open_harp_shows_its_stock_and_refuses_cards_that_are_no_run(sit):
    table = sit(PHONE).deal("open-harp")
    table.agrees()
    table.button("Dismiss").click()
    row = table.page.get_by_role("group", name="Coming cards")
    expect(row.get_by_role("img").first).to_have_accessible_name("2 of clubs")
    table.pull(table.point("2", 0), table.point("1"))
    expect(table.note).to_contain_text("The K♠ cannot move yet")
    row.get_by_role("button").click()
    expect(table.dialog.get_by_role("img")).to_have_count(59)


def test_a_losing_move_is_named_by_the_tutor_the_hint_and_the_review(sit):
    table = sit(DESKTOP, tutor=True).load(ONE_WAY)
    expect(table.page.locator("#chance")).to_have_text("Can be won")
    table.press("h")
    expect(table.panel).to_contain_text("can still be won after this move")
    table.press("h")
    expect(table.panel.locator(".choices button").first).to_contain_text("Yes")
    expect(table.panel.locator(".choices button").last).to_contain_text("No")
    table.button("Close", table.panel).click()
    table.drag(LOSING)
    expect(table.panel).to_contain_text("That move loses the game.")
    expect(table.page.locator("#chance")).to_have_text("Cannot be won")
    table.press("h")
    expect(table.panel).to_contain_text(advice.hint(table.game).reason)
    table.menu("Review")
    expect(table.panel).to_contain_text("Move 1 lost the game. That is certain.")
    expect(table.panel).not_to_contain_text("peek")
    assert table.stored()["assists"]["peeks"] == 0


@pytest.mark.only_on("server")
@pytest.mark.parametrize("game", ["open-gargantua", "open-harp", "big-harp"])
def test_a_real_table_of_each_shape_can_be_entered(sit, game):
    table = sit(DESKTOP).deal(game, 1).menu("Play with real cards")
    view = Game.deal(game, 2).view
    expect(table.dialog).to_contain_text("Column 1:")
    cards = [card for pile in (*view.columns, view.stock) for card in pile if card != "??"]
    table.page.keyboard.type("".join(cards).replace("T", "10").lower())
    table.button("Start", table.dialog).click()
    table.until(lambda: table.shown() == face_up(view))


def test_a_number_for_harp_offers_big_harp(sit):
    table = sit(PHONE).deal()
    table.button("New").click()
    offer = table.button("Choose Big Harp")
    expect(offer).to_have_count(0)
    table.dialog.get_by_label("Or a deal by number").fill("617")
    offer.click()
    table.button("Go", table.dialog).click()
    table.until(lambda: table.shown() == face_up(Game.deal("big-harp", 617).start))


def test_a_link_takes_the_new_house_rules_and_pysolfcs_names_and_ignores_share(sit):
    table = sit(DESKTOP).visit("/play/harp/617?shape=falling&face_up=columns&share=mail")
    house = {"shape": "falling", "face_up": "columns"}
    table.until(lambda: table.shown() == face_up(Game.deal("harp", 617, house).start))
    table.visit("/play/big-deal/617")
    table.until(lambda: table.shown() == face_up(Game.deal("Big Deal", 617).start))
