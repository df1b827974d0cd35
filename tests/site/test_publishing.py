"""What a published site needs beside the game: a 404 page, licences, and a workflow that runs."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.command import harp
from support.site import PATH

ROOT = Path(__file__).parents[2]

# Each name, with words that only its own licence has.
LICENSED = {
    "idb": "Jake Archibald",
    "Jinja2": "Pallets",
    "Pyodide": "Mozilla Public License Version 2.0",
    "CPython": "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
    "Emscripten": "Emscripten authors",
    "libffi": "Anthony Green",
    "Zstandard (zstd)": "Meta Platforms",
    "Expat": "Thai Open Source Software Center",
    "mpdecimal": "Stefan Krah",
    "HACL*": "INRIA",
}
FIRST_ON_NODE_24 = {
    "checkout": 5,
    "setup-python": 6,
    "configure-pages": 6,
    "upload-pages-artifact": 5,
    "deploy-pages": 5,
}


@pytest.mark.only_on("site")
def test_a_wrong_address_at_any_depth_leads_to_the_table(table, site):
    page = site.folder / "404.html"
    table.page.route("**/wrong*", lambda route: route.fulfill(status=404, path=page))
    link = table.page.get_by_role("link", name="Go to the table")
    for wrong in ("wrong", "rules/far/wrong.html"):
        table.page.goto(wrong)
        expect(link).to_have_attribute("href", site.url)
    link.click()
    table.until(table.shown)


def test_a_keepers_own_404_page_is_kept(built_site, tmp_path):
    folder = shutil.copytree(built_site / PATH, tmp_path / "site")
    (folder / "404.html").write_text("mine")
    assert harp("build", folder, "--contact", "keeper@example.org").status == 0
    assert (folder / "404.html").read_text() == "mine"


@pytest.mark.only_on("site")
def test_the_menu_leads_to_every_licence(table):
    table.deal().menu("Licences")

    def text_of(name):
        named = table.page.get_by_text(name, exact=True)
        return table.page.locator("details", has=named).locator("pre")

    expect(text_of("Harp Solitaire")).to_have_text((ROOT / "LICENSE").read_text())
    for name, words in LICENSED.items():
        expect(text_of(name)).to_contain_text(words)


def test_the_workflow_uses_no_action_that_needs_node_20():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text()
    used = dict(re.findall(r"uses: actions/([\w-]+)@v(\d+)", workflow))
    assert all(int(used[name]) >= first for name, first in FIRST_ON_NODE_24.items())
    # A fork has no push to start it.
    assert "workflow_dispatch" in workflow
    assert "Run workflow" in (ROOT / "docs/site.md").read_text()
