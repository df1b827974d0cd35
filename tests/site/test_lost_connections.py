"""A browser may close the connection to IndexedDB at any time, and no move is lost by it."""

import pytest
from playwright.sync_api import expect

from support.mishaps import WAYS_TO_CLOSE, bring_databases_back, close_databases

pytestmark = pytest.mark.only_on("site")


def saved(table, value="true"):
    expect(table.page.locator("html")).to_have_attribute("data-saved", value)


def test_however_the_connection_closes_the_next_move_is_saved_without_a_word(table):
    table.deal().drag("draw")
    table.agrees()
    table.page.evaluate("window.samePage = true")
    for way in WAYS_TO_CLOSE:
        close_databases(table.page, way)
        table.drag("draw")
        table.agrees(), saved(table)
    expect(table.page.locator("#speech")).not_to_contain_text("may be lost")
    assert table.page.evaluate("window.samePage")


def test_a_page_that_is_cut_off_for_good_reloads_once_and_after_that_waits(table):
    table.deal().drag("draw")
    table.agrees()
    close_databases(table.page, away=True)
    with table.page.expect_event("load"):
        table.drag("AC:2-f")
    expect(table.note).to_contain_text("so it reloaded")
    table.agrees(), saved(table)

    close_databases(table.page, "while committing", away=True)
    table.page.evaluate("window.samePage = true")
    table.drag("draw")
    expect(table.page.locator("#messages")).to_contain_text("storage is not answering")
    table.drag("AD:6-f"), table.drag("draw")
    saved(table, "false")
    bring_databases_back(table.page)
    table.agrees(), saved(table)
    expect(table.page.locator("#messages")).not_to_contain_text("not answering")
    assert table.page.evaluate("window.samePage")
