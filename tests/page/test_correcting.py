"""Play with real cards: what was entered is kept, and a wrong card is corrected."""

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game, read_record
from harp_solitaire.formats.peers.talon import write_talon
from support.table import PHONE

pytestmark = pytest.mark.slow

BOARD = """Game: klondike
Foundations: 2H
1: 7S
2: ?? 6H
3: ?? ?? 9C
4: ?? ?? ?? 9D
5: ?? ?? ?? ?? JC
6: ?? ?? ?? ?? ?? JD
7: ?? ?? ?? ?? ?? ?? KS"""


def correct(table, was, card):
    table.menu("Correct a card")
    table.button(was).click()
    table.page.keyboard.type(card)


@pytest.mark.only_on("server")
def test_entered_cards_outlast_another_game_and_a_reload_and_a_swap_asks_which(sit):
    table = sit(PHONE).deal()
    table.menu("Play with real cards")
    expect(table.dialog).to_contain_text("Column 1: its face-up card")
    table.page.keyboard.type("3h kc 3c ks js qs as 10s kc")
    cards = table.dialog.locator(".entered b")
    table.dialog.get_by_role("combobox").first.select_option("klondike")
    expect(cards).to_have_count(7)
    table.page.reload()
    table.menu("Play with real cards")
    expect(cards).to_have_count(7)
    table.dialog.get_by_role("combobox").first.select_option("harp")
    expect(cards).to_have_count(9)
    table.button("Start").click()
    expect(table.kind).to_have_text("Real cards")

    correct(table, "3 of hearts, from column 1", "kc")
    choices = table.dialog.locator(".other-cards button")
    expect(choices).to_have_text(["K♣ from column 2", "K♣ from column 9"])
    choices.first.click()
    expect(table.note).to_contain_text("3♥ from column 1 and K♣ from column 2")
    wanted = ["KC", "3H", "3C", "KS", "JS", "QS", "AS", "TS", "KC"]
    table.until(lambda: [c[-1] for c in table.stored()["position"]["columns"]] == wanted)
    table.menu("Play with real cards")
    expect(table.button("Clear the cards")).to_be_disabled()


def test_a_card_under_another_and_a_foundation_are_corrected_and_every_move_stays(sit):
    table = sit(PHONE).load(read_record(BOARD))
    for keys, card in (("21", "qd"), ("d", "4c")):
        table.page.keyboard.type(keys)
        expect(table.dialog).to_contain_text("Which card")
        table.page.keyboard.type(card)
    correct(table, "7 of spades, from column 1", "7c")
    expect(table.card("7C", "1")).to_be_visible()
    correct(table, "2 of hearts, from foundation 1", "6h")
    expect(table.dialog.get_by_role("status")).to_contain_text("6H")
    table.page.keyboard.type("3s")
    expect(table.card("3S", "f1")).to_be_visible()
    table.until(lambda: table.stored()["position"]["foundations"][0] == ["AS", "2S", "3S"])
    stored = table.stored()
    assert (stored["moves"], len(stored["position"]["stock"])) == (["6H:2-1", "draw"], 20)


@pytest.mark.only_on("server")
def test_on_a_phone_the_field_that_asks_for_the_game_is_whole(sit):
    table = sit(PHONE).deal()
    table.menu("Share and open")
    paste = table.dialog.get_by_label("Paste a saved game")
    field, body = table.dialog.get_by_label("Which game is it for?"), table.dialog.locator(".body")
    for _ in range(2):
        paste.fill(write_talon(Game.deal("klondike", 9).start))
        table.button("Open", table.dialog).click()
        expect(field).to_be_focused()
        box, room = field.bounding_box(), body.bounding_box()
        below = room["y"] + room["height"] - box["y"] - box["height"]
        assert below > box["height"]
        # The second time, the field appears astride the dialog's edge.
        body.evaluate("(body, by) => body.scrollBy(0, by)", -below - box["height"] / 2)
