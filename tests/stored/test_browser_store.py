"""What a release's site kept in IndexedDB and localStorage opens, and gives the same answers."""

import pytest
from playwright.sync_api import expect

from support.samples import cards_shown, changed_answers, each_release_with, read, restore_browser


@pytest.mark.only_on("site")
@pytest.mark.parametrize("local_storage", ["kept", "cleared"])
@each_release_with("browser.json")
def test_its_browser_store_opens(table, release, local_storage):
    sample = read(release / "browser.json")
    cleared = {"localStorage": {}} if local_storage == "cleared" else {}
    restore_browser(table, sample["stored"] | cleared)
    table.visit("/")
    expect(table.title).to_have_text(sample["shown"]["title"])
    assert cards_shown(table) == sample["shown"]["cards"]
    assert changed_answers(table.client, release / "browser-answers.json") == []
