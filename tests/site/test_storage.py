"""Games in IndexedDB have the promises that a database's have."""

import json

import pytest
from playwright.sync_api import expect

from support.api import WIN, Seat
from support.browser_kills import play_through_kills
from support.samples import restore_browser
from support.table import LAPTOP, PHONE, SIDEWAYS

pytestmark = pytest.mark.only_on("site")

FIGURES = "statistics", "history", "export"


def everything(client):
    return [client.get(f"/api/{name}").json() for name in FIGURES]


def exported(table):
    with table.page.expect_download() as download:
        table.button("Export everything").click()
    return json.loads(download.value.path().read_text())


def test_a_newer_format_is_left_alone(table):
    theirs = {"format": 99, "profile": {"profile": "theirs"}, "games": [], "localStorage": {}}
    restore_browser(table, theirs)
    table.deal().drag("draw")
    expect(table.page.locator("#warning")).to_contain_text("stored by a newer version")
    assert table.page.evaluate("indexedDB.databases()") == [
        {"name": "harp-solitaire", "version": 99}
    ]


def test_exports_move_both_ways_between_a_site_and_a_server(table, server):
    with server.client() as client:
        client.delete("/api/player").raise_for_status()
        Seat(client).play(*WIN, elapsed_ms=5000), Seat(client, game="canfield").play("draw")
        table.client.post("/api/import", content=client.get("/api/export").content)
        assert everything(table.client) == everything(client)
        table.deal().drag("draw")
        table.agrees()
        client.post("/api/import", content=table.client.get("/api/export").content)
        there, here = everything(client), everything(table.client)
    assert there[:2] == here[:2]
    assert len(there[2]["games"]) == 3


def test_two_tabs_with_a_game_each_overwrite_nothing(sit):
    first, second = sit().deal(), sit().deal("steps", 5)
    for _ in range(5):
        first.drag("draw"), second.drag("draw")
    first.agrees(), second.agrees()


def test_a_full_store_is_told_and_loses_nothing(table):
    table.deal().drag("AC:2-f")
    table.agrees()
    (worker,) = table.page.workers
    # A full store takes the requests, and then fails to commit.
    worker.evaluate("""() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...what) {
        const request = put.apply(this, what);
        const error = { value: new DOMException("", "QuotaExceededError"), configurable: true };
        Object.defineProperty(this.transaction, "error", error);
        request.onsuccess = () => this.transaction.abort();
        return request;
      };
    }""")
    table.drag("draw")
    expect(table.page.locator("#warning")).to_contain_text("storage is full")
    expect(table.page.locator("html")).to_have_attribute("data-saved", "false")
    assert exported(table)["games"][0]["moves"] == ["AC:2-f1", "draw"]
    table.drag("draw")
    first = table.game
    table.button("New").click(), table.button("Deal", table.dialog).click()
    expect(table.title).to_contain_text("Gentle deal")
    table.page.keyboard.press("d")
    table.page.reload()
    expect(table.page.locator("html")).to_have_attribute("data-saved", "true")
    games = table.client.get("/api/export").json()["games"]
    assert [len(game["moves"]) for game in games] == [len(first.moves), 1]


def test_the_warning_and_a_hint_can_both_be_read(table):
    table.deal().agrees()
    table.page.workers[0].evaluate("""() => {
      IDBDatabase.prototype.transaction = () => { throw new DOMException("", "SecurityError"); };
    }""")
    table.button("Hint").click()
    warning, hint = table.page.get_by_text("refuses to store"), table.panel.locator(".words")
    expect(hint).to_contain_text("The coach wins")
    for width, height in (PHONE, SIDEWAYS, LAPTOP):
        table.page.set_viewport_size({"width": width, "height": height})
        for words in (warning.first, hint):
            expect(words).to_be_in_viewport(ratio=1)
            words.hover()  # It waits while anything lies over them.


def test_an_export_is_suggested_now_and_then_between_games(table):
    table.deal().page.evaluate("localStorage['harp.unexported'] = '{\"games\":24,\"since\":9e15}'")
    table.drag("draw")
    table.agrees()
    expect(table.panel).to_be_empty()
    table.deal("steps", 5)
    expect(table.panel).to_contain_text("counts as lost")
    table.button("Dismiss", table.panel).click()
    expect(table.panel).to_contain_text("Keep a copy?")
    assert len(exported(table)["games"]) == 2
    table.deal("steps", 6).menu("Your data")
    expect(table.dialog).to_contain_text("Safari does after a week away")
    expect(table.page.locator("#speech")).not_to_contain_text("Keep a copy?")


def test_killing_the_browser_loses_no_move_shown_as_saved(chromium, site, tmp_path):
    assert play_through_kills(chromium.browser_type, site, tmp_path, kills=3) > 0
