"""Choosing a game, a deal and house rules, and passing them on."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game, read_record, solve
from harp_solitaire.advice import daily_deal


@pytest.mark.slow
def test_the_switch_between_the_harps_says_how_they_differ(table):
    table.deal().title.click()
    table.dialog.get_by_role(
        "radio", name="Strict Harp Every card moves alone, even a king."
    ).check()
    number = table.dialog.get_by_label("Or a deal by number")
    number.fill("twelve")
    number.press("Enter")
    expect(table.dialog).to_contain_text("'twelve' is not a deal number")
    number.fill("12345678901234567890")
    number.press("Enter")
    expect(table.page).to_have_url(re.compile("/play/harp-strict/12345678901234567890$"))
    table.game = Game.deal("harp-strict", 12345678901234567890)
    table.agrees()


def test_the_picker_describes_all_nineteen_games(table):
    table.deal().menu("All 19 games")
    games = table.dialog.get_by_role("listitem")
    expect(games).to_have_count(19)
    for part in ("The coach wins", "Easier:", "Harder:"):
        expect(games.first).to_contain_text(part)
    expect(games.filter(has_text="Steps fits")).to_contain_text("two decks")
    table.button("Canfield", table.dialog).click()
    table.dialog.get_by_role("radio", name="Random").check()
    table.button("Deal").click()
    expect(table.pile("r")).to_be_visible()


def test_house_rules_are_checked_and_travel_in_the_deal_link(sit):
    table = sit(pick="random").deal()
    table.title.click()
    table.button("Change the rules").click()
    table.dialog.get_by_role("combobox", name="Columns").select_option("16")
    table.button("Use these rules").click()
    expect(table.dialog).to_contain_text("16 columns need 136 cards")
    table.dialog.get_by_role("combobox", name="Columns").select_option("9")
    table.dialog.get_by_role("combobox", name="Passes").select_option("4")
    table.button("Use these rules").click()
    table.button("Deal").click()
    expect(table.title).to_contain_text("Harp, house rules")
    cards = table.shown()
    table.menu("Share and open")
    table.button("Copy: Link to this deal").click()
    expect(table.dialog).to_contain_text("Copied.")
    link = table.page.evaluate("navigator.clipboard.readText()")
    table.client.delete("/api/player")
    friend = sit().visit(link)
    assert friend.shown() == cards
    expect(friend.page.locator("#pass")).to_contain_text("Pass 1 of 4")


@pytest.mark.slow
def test_a_replay_link_needs_nothing_stored(sit):
    table = sit().deal()
    for move in ("AC:2-f", "draw", "AD:6-f"):
        table.keys(move)
    table.agrees()
    table.menu("Share and open")
    link = table.dialog.get_by_role("textbox", name="Link that replays").input_value()
    cards = table.shown()
    table.page.close()
    table.client.delete("/api/player")
    friend = sit().visit(link)
    friend.button("Play").click()
    expect(friend.panel).to_contain_text("3 of 3")
    assert friend.shown() == cards
    assert friend.client.get("/api/session").json()["current"] is None
    friend.button("Previous move").click()
    friend.button("Play on from here").click()
    expect(friend.page.locator("#moves")).to_have_text("2 moves")
    friend.go(link[:-9])
    expect(friend.panel).to_contain_text("damaged or cut short")


@pytest.mark.slow
def test_records_are_downloaded_pasted_and_opened(table, tmp_path):
    table.deal().keys("AC:2-f")
    table.menu("Share and open")
    with table.page.expect_download() as download:
        table.dialog.get_by_role("link", name="Download JSON").click()
    assert read_record(download.value.path().read_bytes()).position == table.game.position
    pasted = table.dialog.get_by_label("Paste a saved game")
    pasted.fill("Game: harp\nDeal: 617\n<b>KH:1-2</b>")
    table.button("Open").click()
    expect(table.dialog.get_by_role("status")).to_contain_text("Line 3: '<b>kh:1-2</b>'")
    saved = tmp_path / "game.txt"
    saved.write_text("Game: Steps\r\nDeal: #5\r\ndraw, draw", encoding="utf-16")
    table.dialog.locator("[type=file]").set_input_files(saved)
    expect(table.title).to_have_text("Steps Deal 5")
    expect(table.page.locator("#moves")).to_have_text("2 moves")


@pytest.mark.slow
def test_the_calendar_deals_the_day_and_remembers_it(table):
    table.deal().menu("Daily deals")
    today = table.dialog.locator('[aria-current="date"]')
    today.click()
    day = date.today()
    expect(table.title).to_contain_text(f"Daily deal, {day:%b} {day.day}, {day.year}")
    table.page.keyboard.press("d")
    table.menu("Daily deals")
    expect(today).to_have_accessible_name(re.compile("tried$"))


@pytest.mark.slow
def test_a_won_day_offers_its_replay_before_another_try(table):
    day = date.today()
    number = daily_deal(day).number
    won = table.saved("harp", number, map(str, solve(Game.deal("harp", number).position).moves))
    table.deal().menu("Daily deals")
    today = table.dialog.locator('[aria-current="date"]')
    today.click()
    expect(table.dialog).to_contain_text(f"You won the deal of {day:%b} {day.day}")
    table.button("Replay", table.dialog).click()
    expect(table.panel).to_contain_text(f"{len(won['moves'])} of {len(won['moves'])}")
    table.menu("Daily deals")
    today.click()
    table.button("Play again").click()
    expect(table.kind).to_have_text("Second try")


@pytest.mark.slow
def test_a_link_with_no_number_deals_a_new_game(table):
    table.page.goto("./#/play/klondike")
    expect(table.title).to_contain_text(re.compile(r"Klondike.* Deal \d+"))
    table.game = Game.deal("klondike", table.stored()["deal"])
    table.drag("draw")
    table.agrees()
