"""Games from elsewhere: a real table entered by hand, and other programs' deals."""

import re

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game, advice
from harp_solitaire.formats.peers.talon import write_talon
from harp_solitaire.page.catalogues import page_catalogue
from support.browser import violations_in_every_theme
from support.players import played_by
from support.table import DESKTOP, PHONE, face_up

SUITS = {"C": "clubs", "S": "spades", "H": "hearts", "D": "diamonds"}


def tap(table, card):
    rank = page_catalogue("en").subject("cards")[f"rank_{card[0]}"]
    table.button(card[0].replace("T", "10"), table.dialog).click()
    table.button(f"{rank} of {SUITS[card[1]]}", table.dialog).click()


def typed(table, card):
    table.page.keyboard.type(card.replace("T", "10").lower())


def enter(table, game, way):
    table.deal("harp", 1).menu("Play with real cards")
    table.game = game
    expect(table.dialog).to_contain_text("Column 1: its face-up card")
    for column in game.position.columns:
        way(table, column[-1])
    table.button("Start", table.dialog).click()
    expect(table.kind).to_have_text("Real cards")
    return table


def play(table, move, make, way):
    """Make a move on the page and on the real table, and name any card that turns up there."""
    before = table.game.view
    make(move)
    if len(table.game.view.unseen) < len(before.unseen):
        expect(table.dialog).to_contain_text("Which card")
        way(table, table.game.position.pile(move.source if move.card else "w")[-1])
    table.until(lambda: table.shown() == face_up(table.game.position))


@pytest.mark.slow
@pytest.mark.usefixtures("warm")
def test_a_harp_is_entered_by_hand_and_played_for_forty_moves_with_hints(sit):
    table = enter(sit(PHONE), Game.deal("harp", 3), tap)

    def follow(move):
        table.press("h")
        expect(table.panel).to_contain_text(advice.hint(table.game).reason)
        table.button("Play it").click()
        table.game.play(move)

    for at in range(40):
        play(table, advice.hint(table.game).move, follow, typed if at > 3 else tap)
    table.page.reload()
    table.until(lambda: table.shown() == face_up(table.game.position))
    table.menu("Help")
    expect(table.dialog.get_by_role("button", name="Hint with a peek")).to_be_disabled()
    table.dialog.get_by_role("button", name="Review").click()
    expect(table.panel).to_contain_text("Accuracy: 100")
    expect(table.button("Review that sees all cards")).to_be_hidden()
    assert table.stored()["moves"] == [*map(str, table.game.moves)]
    assert table.client.get("/api/statistics").json()["played"] == 0


@pytest.mark.slow
def test_a_move_can_be_cancelled_and_a_wrong_card_corrected(sit):
    table = enter(sit(DESKTOP), Game.deal("harp", 617), typed)
    table.page.keyboard.press("d")
    table.button("Cancel the move").click()
    assert table.shown() == face_up(table.game.position)
    table.keys("draw")
    typed(table, "9H")
    expect(table.panel).to_contain_text("You entered the 9♥")
    table.keys("AD:6-f")
    assert violations_in_every_theme(table.page) == []
    typed(table, "TC")
    table.menu("Correct a card")
    assert violations_in_every_theme(table.page) == []
    table.button("9 of hearts, from the stock").click()
    typed(table, "2C")
    table.until(lambda: table.shown() == face_up(table.game.position))

    table.menu("Correct a card")
    table.button("ace of diamonds, from column 6").click()
    typed(table, "3H")
    expect(table.dialog).to_contain_text("do not allow this move:Move 2: A♦ from column 6")
    assert violations_in_every_theme(table.page) == []
    table.button("Correct it").click()
    expect(table.card("3H", "6")).to_be_visible()
    table.until(lambda: table.stored()["position"]["columns"][5][-2:] == ["TC", "3H"])
    assert table.stored()["moves"] == ["draw"]


@pytest.mark.slow
def test_a_game_under_way_is_entered_and_an_impossible_table_is_named(sit):
    game = played_by("greedy", "klondike-3", 4, most=6)
    table = sit(DESKTOP).deal("klondike-3", 1)
    table.menu("Play with real cards")
    table.dialog.get_by_label("I have already started playing").check()
    position = game.position

    def pile(name, cards):
        table.dialog.get_by_role("button", name=re.compile(f"^{name}:")).click()
        for card in cards:
            typed(table, card)

    for index, (column, down) in enumerate(zip(position.columns, position.face_down, strict=True)):
        pile(f"Column {index + 1}", column[down:])
        for _ in range(index - down):
            table.button("One fewer face down").click()
    pile("Foundations", [home[-1] for home in position.foundations if home])
    pile("Waste", position.waste)
    typed(table, position.columns[6][-1])
    expect(table.dialog).to_contain_text("The pack has no other")
    table.page.keyboard.press("Backspace")
    pile("Column 7", [position.stock[0]])
    table.button("Start", table.dialog).click()
    expect(table.dialog).to_contain_text("column 7 are not a run")
    table.button("Erase").click()
    table.button("Start", table.dialog).click()
    table.until(lambda: table.shown() == face_up(position))
    table.game = game
    table.keys("draw")
    expect(table.dialog).to_contain_text("Card 1 of 3")
    for card in reversed(game.position.waste[-3:]):
        typed(table, card)
    table.button("Correct a card").click()
    table.dialog.get_by_role("listitem").get_by_role("button").first.click()
    typed(table, game.position.waste[-1])
    table.dialog.get_by_role("button", name="from the stock").click()
    expect(table.note).to_contain_text("have changed places")
    table.until(lambda: table.stored()["position"] == game.view.to_json())


@pytest.mark.slow
def test_another_programs_deal_opens_once_the_player_says_its_game(table):
    table.deal().menu("Share and open")
    table.game = Game.deal("klondike-3", 9)
    table.dialog.get_by_label("Paste a saved game").fill(write_talon(table.game.start))
    table.button("Open", table.dialog).click()
    table.button("Open it").click()
    expect(table.dialog).to_contain_text("Choose the game.")
    table.dialog.get_by_label("Which game is it for?").select_option("Solitaire Turn 3")
    table.button("Open it").click()
    expect(table.title).to_contain_text("Turn 3")
    table.drag("draw")
    table.agrees()
    table.button("New").click()
    table.dialog.get_by_label("Or a deal by number").fill("#ms617")
    table.button("Go").click()
    expect(table.title).to_contain_text("Deal 617")
