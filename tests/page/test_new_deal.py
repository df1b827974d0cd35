"""A new deal is the one that was asked for, whichever way the player came to it."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game
from harp_solitaire.advice import daily_deal
from harp_solitaire.page.links import house_rules_in
from support.browser import with_source
from support.table import PHONE
from support.wins import WINS

pytestmark = pytest.mark.slow


def test_restart_after_a_win_passes_over_an_abandoned_try(table):
    number, moves = WINS["harp"]
    abandoned = table.saved("harp", number, ["draw"] * 9)
    won = table.saved("harp", number, moves)
    table.visit(f"/games/{won['id']}").menu("Restart this deal")
    expect(table.page.locator("#moves")).to_have_text("0 moves")
    table.game = Game.deal("harp", number)
    table.agrees()
    assert len(table.client.get(f"/api/games/{abandoned['id']}").json()["moves"]) == 9


@pytest.mark.only_on("server")
def test_the_number_and_the_game_outlast_every_detour(table):
    table.deal().button("New").click()
    number = table.dialog.get_by_label("by number")
    number.fill("4242")
    table.button("Change the rules").click()
    table.press("Escape")
    table.press("n")
    table.button("All 19 games").click()
    table.dialog.get_by_role("link", name="Canfield").click()
    expect(table.page).to_have_url(re.compile("/rules/canfield"))
    table.page.go_back()
    table.button("Steps", table.dialog).click()
    table.button("Change the rules").click()
    table.dialog.get_by_role("combobox", name="Passes").select_option("5")
    table.button("Use these rules").click()
    expect(number).to_have_value("4242")
    table.button("Deal", table.dialog).click()
    expect(table.page).to_have_url(re.compile(r"/play/steps/4242\?passes=5$"))
    table.button("New").click()
    expect(number).to_have_value("")


@pytest.mark.only_on("server")
def test_enter_saves_house_rules_and_a_game_keeps_one_name(sit):
    name, table = "Four passes for a rainy Sunday", sit(PHONE)
    table.deal().button("New").click()
    table.dialog.get_by_label("by number").fill("161537875")
    table.button("Change the rules").click()
    table.dialog.get_by_role("combobox", name="Passes").select_option("4")
    table.dialog.get_by_label("under a name").fill(name)
    table.page.keyboard.press("Enter")
    expect(table.dialog.get_by_role("radio", name=name)).to_be_checked()
    table.button("Deal", table.dialog).click()
    expect(table.title).to_have_text(f"{name} Deal 161537875")
    whole = """title => [title, ...title.children].every(part =>
      part.scrollWidth <= part.clientWidth && part.scrollHeight <= part.clientHeight + 3)"""
    assert table.title.evaluate(whole)
    table.page.keyboard.press("d")
    table.button("New").click()
    expect(table.dialog).to_contain_text(f"({name} · Deal 161537875) counts as lost")
    table.until(lambda: table.stored()["moves"])
    table.deal("harp", 7)
    expect(table.panel).to_contain_text(f"({name} · Deal 161537875) counts as lost")
    table.saved("harp", daily_deal(date(2026, 3, 5)).number, ["draw"])
    table.deal("harp", 8)
    expect(table.panel).to_contain_text("(Harp · Daily deal, Mar 5, 2026) counts as lost")


def test_a_misspelt_rule_in_a_link_is_named_and_deals_nothing(table):
    table.go("/play/harp/617?pases=4&fbclid=IwAR0x")
    expect(table.panel).to_contain_text("There is no house rule called 'pases'")
    assert table.client.get("/api/session").json()["current"] is None
    table.go("/rules/harp?pases=4")
    expect(table.page.locator("main")).to_contain_text("There is no house rule called 'pases'")
    table.visit("/play/harp/617?utm_source=x&Passes=4&s=20")
    expect(table.page.locator("#pass")).to_contain_text("Pass 1 of 4")


@pytest.mark.only_on("server")
def test_the_page_and_the_server_take_the_same_parameters_for_rules(table):
    rules = ["pases=4", "run=all", "redeals=2", "colums=8", "take-back=no", "turn=3,1"]
    others = ["utm_id=1", "gad_source=1", "s=20", "amp=1", "fbclid=IwAR0x", "_hsmi=2", "page=2"]
    with_source(table.deal().page)
    for pair in [*rules, *others]:
        taken = table.page.evaluate(
            "async pair => (await import('/source/js/address.js')).houseRulesIn(pair)", pair
        )
        key, value = pair.split("=")
        assert taken == house_rules_in({key: value}) == ({key: value} if pair in rules else {})


@pytest.mark.only_on("server")
def test_no_win_is_promised_while_a_typed_number_would_be_dealt(table):
    table.resume("harp", 617, ["draw"]).button("New").click()
    number = table.dialog.get_by_label("by number")
    winnable = table.dialog.get_by_role("radio", name="Winnable")
    expect(table.dialog).to_contain_text("we have checked can be won")
    number.fill("4242")
    expect(table.dialog).to_contain_text("Deal 4242, by the number that you typed")
    expect(table.dialog).not_to_contain_text("we have checked can be won")
    expect(winnable).not_to_be_checked()
    winnable.check()
    expect(number).to_have_value("")
    expect(winnable).to_be_checked()
    expect(table.dialog).to_contain_text("we have checked can be won")
