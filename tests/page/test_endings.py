"""Autoplay, Finish, the last pass, and when a game is called over."""

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game
from harp_solitaire.engine.autoplay import finishing_moves
from support.positions import lay_out
from support.wins import WINS

ALL_BUT_HEARTS = "KS KS KC KC KD KD KH"


def up_to_the_finish():
    number, moves = WINS["harp"]
    game = Game.deal("harp", number)
    for move in moves:
        if finishing_moves(game.position):
            return "harp", number, [str(played) for played in game.moves]
        game.play(move)
    raise AssertionError("Finish was never possible.")


def results(table):
    statistics = table.client.get("/api/statistics?game=harp").json()
    return statistics["played"], statistics["won"]


def test_autoplay_is_undone_with_the_move_that_caused_it(sit):
    table = sit(autoplay=True).load(lay_out("AS AH AC | 6H", "7S"))
    table.pull(table.point("1", 3), table.point("2"))
    table.game.play("6H:1-2", autoplay=True)
    assert len(table.game.moves) == 4
    table.agrees()
    table.button("Undo").click()
    table.game.undo()
    table.agrees()


@pytest.mark.slow
def test_autoplay_leaves_a_card_that_either_deck_needs(sit):
    table = sit(autoplay=True).load(lay_out("5H | 8D", "9S", home="4H 4H 4D 4D 4S 4S 4C 3C"))
    table.drag("8D:1-2")
    table.agrees()


def test_autoplay_never_snatches_back(sit):
    table = sit(autoplay=True).load(lay_out("6S", home="5H 5H 5D 5D 5S 5S 5C 5C", stock="KH KD"))
    for move in ("5H:f1-1", "draw", "draw"):
        table.drag(move)
    table.agrees()


@pytest.mark.slow
def test_finish_is_not_offered_when_a_needed_card_is_buried(table):
    start = lay_out("KH", waste="JH QH", home=f"{ALL_BUT_HEARTS} TH", pass_number=3)
    table.load(start)
    expect(table.panel).to_contain_text("That was the last pass")
    expect(table.button("Finish")).to_have_count(0)


def test_closing_the_tab_on_finish_gives_one_win_and_no_loss(sit):
    first = sit().resume(*up_to_the_finish())
    expect(first.button("Finish")).to_be_visible()
    first.page.close()
    second = sit(animated=True).visit("/")
    second.button("Finish").click()
    second.page.close()
    third = sit().visit("/")
    third.until(lambda: results(third) == (1, 1))
    third.page.reload()
    expect(third.panel).to_contain_text("This game is won.")


@pytest.mark.slow
def test_the_win_is_celebrated_unless_motion_is_reduced(sit):
    for animated in (True, False):
        table = sit(animated=animated).load(lay_out("KH", home=f"{ALL_BUT_HEARTS} QH"))
        table.button("Finish").click()
        expect(table.dialog).to_contain_text("You won!")
        assert bool(table.page.evaluate("document.getAnimations().length")) == animated
        table.page.close()


def test_the_last_pass_is_flagged_and_then_the_stock_looks_spent(table):
    table.load(lay_out("KH", waste="JH QH", home=f"{ALL_BUT_HEARTS} TH", pass_number=2))
    expect(table.page.locator("#pass")).to_contain_text("Pass 2 of 3")
    expect(table.pile("stock")).to_have_attribute("data-next", "redeal")
    table.drag("redeal")
    expect(table.note).to_contain_text("This is the last pass")
    expect(table.page.locator("#pass")).to_contain_text("Pass 3 of 3 (last)")
    table.drag("draw")
    table.drag("draw")
    expect(table.pile("stock")).to_have_attribute("data-next", "none")
    table.pile("stock").click()
    expect(table.note).to_contain_text("You can't go through the stock again")


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_no_game_over_while_a_take_back_would_help(table):
    start = lay_out("QH | JH", "KH", home="KS KS KC KC KD KD KH 9H", stock="TH", pass_number=3)
    table.load(start).drag("draw")
    table.agrees()
    expect(table.panel).to_contain_text("You can still play")
    with table.page.expect_response("**/dead-end") as asked:
        table.drag("TH:w-f")
    assert not asked.value.json()["dead_end"]
    expect(table.panel).to_be_empty()


def test_with_no_legal_move_the_game_is_over(table):
    columns = ["5C", "5C", "5S", "5S", "5D", "5D", "5H", "5H", "9C"]
    table.load(lay_out(*columns, stock="JD", rest="waste", pass_number=3)).drag("draw")
    expect(table.panel).to_contain_text("No legal move is left. The game is over.")
    table.button("Undo", table.panel).click()
    table.game.undo()
    table.agrees()
