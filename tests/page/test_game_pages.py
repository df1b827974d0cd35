"""Each game's own page: it deals at once, keeps its address, and has its guide below the table."""

import gzip
from functools import partial

import pytest
from playwright.sync_api import expect

from support.table import DESKTOP, PHONE

AT_REST = "() => { const still = window.last === scrollY; window.last = scrollY; return still; }"


def scrolled(table):
    return table.page.evaluate("scrollY")


def swipe(table, x, y):
    screen = table.page.context.new_cdp_session(table.page)
    points = [[{"x": x, "y": y - 20 * step}] for step in range(7)]
    for kind, touches in zip(["Start", *["Move"] * 6, "End"], [*points, []], strict=True):
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
    table.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")


def test_a_newcomer_gets_a_gentle_deal_and_comes_back_to_it(table):
    table.visit("/games/gargantua.html")
    expect(table.title).to_contain_text("Gargantua Gentle deal")
    expect(table.panel).to_contain_text("played like classic Solitaire, with 2 decks")
    expect(table.page).to_have_title("Gargantua Solitaire: play free online, with no ads")
    assert "/games/gargantua.html#/play/gargantua/" in table.page.url
    title = table.title.text_content()
    table.press("d")
    table.until(lambda: table.stored()["moves"] == ["draw"])
    own, other = (partial(table.visit, f"/games/{game}.html") for game in ("gargantua", "steps"))
    for again in (table.page.reload, own, lambda: other() and table.stored() and own()):
        again()
        expect(table.page.locator("#moves")).to_have_text("1 move")
        expect(table.title).to_have_text(title)
        expect(table.panel).to_be_empty()


def test_harps_own_page_starts_a_newcomer_on_the_tutorial(table):
    table.visit("/games/harp.html")
    expect(table.panel).to_contain_text("Lesson 1 of 5")


def test_another_game_hides_the_guide_and_leaves_the_pages_address(table):
    table.visit("/games/klondike.html")
    guide = table.page.locator("#guide")
    expect(guide).to_be_visible()
    table.menu("All 19 games")
    table.button("Canfield", table.dialog).click()
    table.button("Deal", table.dialog).click()
    expect(table.title).to_contain_text("Canfield")
    expect(guide).to_be_hidden()
    assert "/games/" not in table.page.url
    table.page.reload()
    expect(table.title).to_contain_text("Canfield")


def test_the_home_pages_links_outlive_its_change_of_address(table):
    table.visit("/").page.locator("#guide").get_by_role("link", name="Steps").click()
    expect(table.title).to_contain_text("Steps Gentle deal")
    table.page.get_by_role("link", name="The full rules of Steps").click()
    expect(table.page.get_by_role("heading", level=1)).to_have_text("How to play Steps")


@pytest.mark.only_on("server")
def test_the_keys_read_the_guide_while_it_fills_the_window(sit):
    table = sit(DESKTOP).visit("/games/klondike.html")
    table.button("How to play").click()
    assert scrolled(table) == DESKTOP[1]
    table.page.keyboard.press("d")
    table.page.keyboard.press("ArrowDown")
    table.until(lambda: scrolled(table) > DESKTOP[1])
    table.page.wait_for_function(AT_REST, polling=200)
    table.button("Back to the game").click()
    table.until(lambda: scrolled(table) == 0)
    expect(table.page.locator("#moves")).to_have_text("0 moves")
    table.press("d")
    expect(table.page.locator("#moves")).to_have_text("1 move")


@pytest.mark.only_on("server")
def test_bare_felt_scrolls_only_until_the_first_move_and_a_card_never_does(sit):
    table = sit(PHONE).deal()
    swipe(table, *table.point("9", 8))
    assert scrolled(table) == 0
    swipe(table, 100, 500)
    assert scrolled(table) > 0
    table.page.wait_for_function(AT_REST, polling=200)
    table.page.evaluate("scrollTo(0, 40)")
    table.tap("AC:2-f")
    table.agrees()
    table.page.evaluate("scrollTo(0, 0)")
    expect(table.page.locator("html[data-scrolled]")).to_have_count(0)
    swipe(table, 100, 500)
    assert scrolled(table) == 0


def test_the_guide_reads_without_javascript(chromium, request, host):
    url = request.getfixturevalue(host).url
    with chromium.new_context(base_url=url, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto("games/canfield.html")
        expect(page.get_by_role("heading", name="About Canfield")).to_be_in_viewport()
        assert len(page.locator("#guide").inner_text().split()) > 400
        page.get_by_role("link", name="Solitaire Turn 3").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Solitaire Turn 3")


def test_a_first_visit_is_small_until_a_card_can_be_played(table, request, host):
    """Neither the dialogs' script nor Python may be needed, so both are held back."""
    came, url = [], request.getfixturevalue(host).url
    table.page.context.route("**/{screen-list*,worker}.js", lambda route: None)
    table.page.on("response", lambda response: came.append(response))
    table.visit("/games/harp.html").page.touchscreen.tap(*table.point("stock"))
    expect(table.page.locator("#moves")).to_have_text("1 move")
    first = [each for each in came if each.url.startswith("http") and "/actions" not in each.url]
    assert all(each.url.startswith(url) for each in first)
    assert len(first) <= 12  # A browser with a window also asks for two icons and the manifest.
    assert 50_000 < sum(len(gzip.compress(each.body(), 6)) + 600 for each in first) < 140_000
