"""Settings that change from outside: in another tab, or by an import."""

import json

import pytest
from playwright.sync_api import expect

from support.table import Table

pytestmark = pytest.mark.slow


def import_file(table, export):
    file = {"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(export).encode()}
    table.dialog.locator("[type=file]").set_input_files(file)
    return table.dialog.get_by_role("status")


def test_both_tabs_follow_a_setting(table):
    table.deal().button("Settings").click()
    second = Table(table.page.context.new_page(), table.client).visit("/play/harp/617")
    second.button("Settings").click()
    table.dialog.get_by_role("radio", name="Night").check()
    expect(second.page.locator("html")).to_have_attribute("data-table", "night")
    expect(second.dialog.get_by_role("radio", name="Night")).to_be_checked()
    second.dialog.get_by_role("switch", name="Left hand").check()
    expect(table.dialog.get_by_role("switch", name="Left hand")).to_be_checked()
    table.page.keyboard.press("Escape")
    table.button("New").click()
    second.page.keyboard.press("Escape")
    second.button("New").click()
    second.dialog.get_by_role("radio", name="Hard").check()
    expect(table.dialog.get_by_role("radio", name="Hard")).to_be_checked()


@pytest.mark.only_on("server")
def test_an_import_says_what_it_did_in_the_names_that_the_settings_have(sit):
    table = sit(table="night").resume("harp", 5, ["draw"])
    export = table.client.get("/api/export").json()
    export["games"][0] |= {"moves": ["draw"] * 2, "turns": [1, 1], "played_at": 10**13}
    export["settings"] = {"tap": "pick", "outlook": True, "rules:Four": "harp passes=4"}
    table.menu("Your data")
    expect(import_file(table, export)).to_have_text(
        "Brought 1 game up to date. Settings changed: Table (Felt), Tapping a card (Picks it up). "
        "One setting stays off (Still winnable?), since it would count as help in your game. "
        "House rules added: Four."
    )
    expect(table.page.locator("#outlook")).to_be_hidden()
    assert table.stored()["assists"]["peeks"] == 0


@pytest.mark.only_on("server")
@pytest.mark.usefixtures("warm")
def test_a_stored_value_that_means_nothing_leaves_the_default(sit):
    table = sit(pick="x", table="pink", tutorial_done=True).deal()
    expect(table.page.locator("html")).to_have_attribute("data-table", "felt")
    table.button("New").click()
    table.button("Deal", table.dialog).click()
    expect(table.title).to_contain_text("Winnable")
