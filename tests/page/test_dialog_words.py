"""What is typed or set in a dialog is kept, and what a dialog says is true."""

import json

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game, record_text
from support.wins import WINS


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_a_report_keeps_its_words_and_its_record_offline(table):
    number, moves = WINS["harp"]
    table.resume("harp", number, moves[:200]).page.context.set_offline(True)
    table.keys(moves[200])
    table.menu("Report a problem")
    report = table.dialog.get_by_label("Your report")
    report.fill(f"It broke. {report.input_value()}")
    table.page.mouse.click(2, 2)
    expect(table.dialog).to_be_hidden()
    table.keys(moves[201])
    table.menu("Report a problem")
    assert report.input_value().startswith("It broke.")
    assert report.input_value().endswith(f"\n{record_text(table.game)}End of record\n")
    assert len(table.dialog.get_by_role("link").get_attribute("href")) < 2000


@pytest.mark.only_on("server")
def test_share_warns_of_local_links_and_writes_house_rules(table):
    table.load(Game.deal("harp", 5, {"passes": None, "take_back": False, "draw": [3, 1]}), ["draw"])
    table.menu("Share and open")
    expect(table.dialog).to_contain_text("work only on your own computer")
    expect(table.dialog.get_by_label("Your game, as text")).to_have_value(record_text(table.game))
    table.page.keyboard.press("Escape")
    table.button("New").click()
    expect(table.dialog).to_contain_text("no card comes back down")


@pytest.mark.slow
def test_settings_are_the_players_and_an_import_says_what_it_changes(sit, tmp_path):
    table = sit(left_hand=True, tutorial_done=True).deal()
    export = tmp_path / "export.json"
    export.write_text(json.dumps(table.client.get("/api/export").json()))
    # As after joining a player who never set it.
    table.client.put("/api/settings", json={"left_hand": None}).raise_for_status()
    table.page.reload()
    expect(table.page.locator("html")).to_have_attribute("data-hand", "right")
    table.menu("Your data")
    table.dialog.locator("[type=file]").set_input_files(export)
    expect(table.dialog).to_contain_text("Settings changed: Left hand (on).")


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_figures_come_once_the_connection_does(table):
    number, moves = WINS["harp"]
    table.resume("harp", number, moves[:-1])
    expect(table.page.locator("#left")).to_have_text("1 card left")
    table.page.context.set_offline(True)
    table.drag(moves[-1])
    expect(table.dialog).to_contain_text("can't be reached")
    table.page.context.set_offline(False)
    expect(table.dialog).to_contain_text("You have won 1 of 1")
    table.page.keyboard.press("Escape")
    table.menu("Your progress")
    expect(table.dialog).to_contain_text("Fewest moves")
    table.page.context.set_offline(True)
    table.dialog.get_by_label("Game", exact=False).first.select_option(label="Canfield")
    expect(table.dialog).not_to_contain_text("Fewest moves")


@pytest.mark.slow
@pytest.mark.only_on("server")
@pytest.mark.usefixtures("warm")
def test_still_winnable_is_asked_again(sit):
    table = sit(outlook=True)
    table.page.route("**/outlook", lambda route: route.abort())
    outlook = table.deal("harp", 1).page.locator("#outlook")
    expect(outlook).to_contain_text("no answer yet")
    table.page.unroute("**/outlook")
    expect(outlook).to_contain_text("yes")


@pytest.mark.slow
def test_fewer_passes_need_no_draw_of_the_players(table):
    table.deal("harp-rush", 1).button("New").click()
    for passes in "21":
        table.button("Change the rules", table.dialog).click()
        table.dialog.get_by_role("combobox", name="Passes").select_option(passes)
        table.button("Use these rules").click()
        expect(table.dialog).to_contain_text(f"{passes} pass")


def test_dealing_warns_of_a_game_that_is_not_on_the_table(table):
    given_up = table.saved("harp", 5, ["draw"])
    table.saved("harp", 6, ["draw"])
    table.visit(f"/games/{given_up['id']}").menu("Your games")
    expect(table.row("Deal 5")).to_contain_text("counted as a loss")
    expect(table.row("Deal 6")).not_to_contain_text("loss")
    table.page.keyboard.press("Escape")
    table.button("New").click()
    expect(table.dialog).to_contain_text("(Harp · Deal 6) counts as lost")
