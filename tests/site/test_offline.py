"""After one visit the site needs no connection, and it changes version only between games."""

import shutil
from datetime import date

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game
from harp_solitaire.advice.puzzles.collection import daily_puzzle, find
from support.browser import launch_with_profile
from support.command import harp
from support.site import StaticHost
from support.table import Table, face_up

pytestmark = pytest.mark.slow

_FOLLOW_HINTS = """async () => {
  const panel = document.querySelector("#panel");
  const named = (name) => [...panel.querySelectorAll("button")].find((b) => b.textContent === name);
  const until = async (found) => {
    for (const began = Date.now(); !found(); await new Promise((go) => setTimeout(go, 2)))
      if (Date.now() - began > 30_000) throw new Error(`Stuck at: ${panel.textContent}`);
  };
  let hints = 0;
  for (; !named("Finish"); hints++) {
    document.querySelector("#hint").click();
    await until(() => named("Play it"));
    named("Play it").click();
    await until(() => document.documentElement.dataset.saved === "true");
  }
  named("Finish").click();
  return hints;
}"""


def stored_for_offline(table):
    expect(table.page.locator("html")).to_have_attribute("data-offline", "ready")
    return table


def test_with_the_host_stopped_a_game_is_won_and_one_reviewed_and_both_outlive_a_restart(
    chromium, site, tmp_path
):
    def browser():
        context = launch_with_profile(chromium.browser_type, tmp_path, base_url=site.url)
        context.on("request", lambda request: addresses.append(request.url))
        return context, Table(context.pages[0], None)

    addresses = []
    context, table = browser()
    stored_for_offline(table.visit("./"))
    expect(table.note).to_have_text("Ready to play offline.")
    context.close(), site.stop()

    context, table = browser()
    table.visit("./#/play/harp/1")
    assert table.page.evaluate(_FOLLOW_HINTS) > 100
    expect(table.dialog).to_contain_text("You won!")
    table.button("New deal", table.dialog).click()
    expect(table.title).not_to_have_text("Harp Deal 1")
    table.page.keyboard.press("d")
    table.menu("Give up")
    table.button("Where did I lose it?", table.panel).click()
    expect(table.panel).to_contain_text("Accuracy")
    table.button("Review that sees all cards").click()
    expect(table.panel).to_contain_text("can still be won")
    table.menu("Puzzles")
    table.button("Today’s puzzle").click()
    expect(table.title).to_contain_text("Daily puzzle")
    for _ in range(3 + len(find(daily_puzzle(date.today())).line)):
        table.press("h")
    expect(table.panel).to_contain_text("That’s it")
    table.menu("Your level")
    table.button("Try a drill").click()  # The win had too many hints to count.
    table.button("Draw", table.panel).click()
    expect(table.button("Next")).to_be_visible()
    table.page.goto("rules/steps.html?passes=5")
    expect(table.page.locator("main")).to_contain_text("See the usual rules")
    context.close()

    context, table = browser()
    table.visit("./").menu("Your progress")
    expect(table.dialog).to_contain_text("50%")
    table.page.keyboard.press("Escape")
    table.menu("Daily deals")
    expect(table.dialog).to_contain_text("1 of 15")
    context.close()
    assert [url for url in addresses if not url.removeprefix("blob:").startswith(site.origin)] == []


@pytest.mark.only_on("site")
def test_an_update_is_stored_whole_or_not_at_all_and_waits_for_the_next_deal(
    sit, built_site, site, tmp_path
):
    def running():
        return table.page.evaluate("document.querySelector('script[src]').src").split("/")[-3]

    def look_for_update():
        return table.page.evaluate("""async () => {
          const registration = await (await navigator.serviceWorker.ready).update();
          const coming = registration.installing;
          while (coming.state === "installing") await new Promise((go) => setTimeout(go, 20));
          return coming.state;
        }""")

    table = stored_for_offline(sit(service_workers="allow", pick="random").deal())
    table.drag("draw")
    old = site.version
    newer = StaticHost(shutil.copytree(built_site, tmp_path / "root"))
    assert harp("build", newer.folder, "--contact", "new@example.org").status == 0
    site.stop()
    newer.port = site.port
    with newer:
        changed = newer.folder / newer.version / "site/table.js"
        good = changed.read_bytes()
        changed.write_text("{}")
        assert look_for_update() == "redundant"
        changed.write_bytes(good)
        assert look_for_update() == "installed"
        assert not [path for path, _ in newer.answered if path.endswith(".wasm")]
    table.page.reload()
    table.until(table.shown)
    table.drag("draw")
    table.agrees()
    assert running() == old
    with table.page.expect_event("load"):
        table.button("New").click()
        table.button("Deal", table.dialog).click()
    assert running() == newer.version
    table.button("Hint").click()
    expect(table.panel).to_contain_text("The coach wins")


@pytest.mark.only_on("server")
def test_a_servers_page_reloaded_with_no_connection_reopens_the_game(sit, server):
    table = stored_for_offline(sit(service_workers="allow").deal())
    table.drag("AC:2-f")
    table.agrees()
    server.kill()
    try:
        for path, move in [("/play/harp/617", "draw"), ("/", "AD:6-f")]:
            table.visit(path)
            expect(table.page.get_by_role("alert")).to_contain_text("Connection lost")
            table.drag(move)
            assert table.shown() == face_up(table.game.position)
    finally:
        server.start()
    table.agrees()
    expect(table.page.get_by_role("alert")).to_be_empty()


@pytest.mark.only_on("server", "site")
def test_a_deal_link_after_a_hash_opens_on_every_host(table):
    table.visit("./#/play/steps/5?passes=4")
    assert table.shown() == face_up(Game.deal("steps", 5).start)
    expect(table.page.locator("#pass")).to_contain_text("Pass 1 of 4")
