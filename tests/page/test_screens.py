"""The page has one game on screen, and its screens are entries in the browser's history."""

import re

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game, read_record
from support.table import Table

OPENING = ["AC:2-f", "AD:6-f", "draw"]
ON_THE_LIVE_GAME = (
    "Get a hint",
    "Hint with a peek",
    "Watch the coach",
    "Watch a win",
    "Review my",
)


def entries(table):
    """How many entries lie behind the one shown, once the page has stopped going back."""
    page = table.page
    page.wait_for_function("navigation.transition === null")
    return page.evaluate("navigation.currentEntry.index")


def open_screens(table):
    return table.page.evaluate("history.state.screens.map(screen => screen.name)")


def at_the_table(table):
    table.until(lambda: open_screens(table) == [])
    expect(table.dialog).to_be_hidden()
    expect(table.page.get_by_role("slider")).to_have_count(0)


def ways_back(table):
    """Reload, Enter in the address bar, and a later visit."""
    page = table.page
    return page.reload, lambda: page.goto(page.url), lambda: table.visit("/")


def replay_link(table):
    table.menu("Share and open")
    link = table.dialog.get_by_role("textbox", name="Link that replays").input_value()
    table.button("Close", table.dialog).click()
    table.until(lambda: "share" not in open_screens(table))
    return link


def review_an_earlier_game(table):
    """Klondike 5 under a house rule is reviewed while Harp 617 is under way."""
    table.saved("klondike", 5, ["draw", "draw"], rules={"passes": 2})
    table.resume("harp", 617, OPENING).menu("Your games")
    table.button("Review", table.row("Klondike")).click()
    expect(table.title).to_contain_text("Klondike")


@pytest.mark.slow
def test_the_menu_takes_the_game_on_screen_or_is_disabled(table):
    review_an_earlier_game(table)
    for key in ("h", "d", "Control+z"):
        table.button("Next move").press(key)
    table.menu("Help")
    for item in ON_THE_LIVE_GAME:
        expect(table.dialog.get_by_role("button", name=item)).to_be_disabled()
    table.press("Escape")
    table.menu("New deal")
    expect(table.dialog.get_by_role("button", name=re.compile("Restart|Give up"))).to_have_count(0)
    table.press("Escape")
    table.button("Menu").click()
    rules = table.dialog.get_by_role("link", name="Rules")
    expect(rules).to_have_attribute("href", re.compile(r"/rules/klondike(\.html)?\?passes=2$"))
    table.dialog.get_by_role("button", name="Share and open").click()
    link = table.dialog.get_by_role("textbox", name="Link to this deal")
    expect(link).to_have_value(re.compile(r"/play/klondike/5\?passes=2$"))
    record = read_record(table.dialog.get_by_label("Your game, as text").input_value())
    assert (record.rules.game, len(record.moves)) == ("klondike", 2)
    table.page.keyboard.press("Escape")
    table.menu("Report a problem")
    expect(table.dialog.get_by_label("Your report")).to_have_value(re.compile("Game: klondike"))
    table.page.keyboard.press("Escape")
    table.button("Close", table.panel).click()
    table.agrees()
    assert table.stored()["assists"] == {"hints": 0, "undos": 0, "peeks": 0}


@pytest.mark.slow
def test_a_row_of_the_history_can_be_shared(table):
    table.saved("klondike", 5, ["draw"])
    table.deal().menu("Your games")
    table.button("Share", table.row("Klondike")).click()
    expect(table.dialog.get_by_label("Your game, as text")).to_have_value(re.compile("Deal: 5"))
    with table.page.expect_download() as download:
        table.dialog.get_by_role("link", name="Download text").click()
    assert download.value.suggested_filename == "klondike-5.txt"
    assert len(read_record(download.value.path().read_bytes()).moves) == 1


@pytest.mark.slow
def test_the_reading_pages_lead_back_to_this_tabs_game(table):
    table.visit("/play/klondike/5?passes=2").page.keyboard.press("d")
    table.until(lambda: table.stored()["moves"])
    first = table.stored()["id"]
    Table(table.page.context.new_page(), table.client).deal()
    table.menu("How to win")
    table.page.get_by_role("link", name="Rules", exact=True).click()
    expect(table.page.get_by_role("heading", level=1)).to_contain_text("(Klondike) with house")
    table.page.get_by_role("link", name="Back to the table").first.click()
    expect(table.page).to_have_url(re.compile(r"/play/klondike/5\?passes=2$"))
    assert table.stored()["id"] == first


@pytest.mark.slow
def test_a_replay_link_is_returned_to_and_closes_onto_your_own_table(sit):
    sender = sit().resume("harp", 617, OPENING)
    link = replay_link(sender)
    sender.page.close()
    sender.client.delete("/api/player")
    table = sit().visit(link)
    table.button("Next move").click()
    table.menu("Rules")
    table.page.get_by_role("link", name="Back to the table").last.click()
    expect(table.panel).to_contain_text("1 of 3")
    assert replay_link(table) == table.page.url == link
    table.page.reload()
    expect(table.panel).to_contain_text("1 of 3")
    assert table.client.get("/api/session").json()["current"] is None
    table.button("Close", table.panel).click()
    expect(table.panel).to_contain_text("Welcome")
    table.saved("klondike", 5, ["draw"])
    table.visit(link).page.keyboard.press("Escape")
    expect(table.page).to_have_url(re.compile("/play/klondike/5$"))
    expect(table.page.locator("#moves")).to_have_text("1 move")


def test_back_closes_a_screen_and_forward_opens_it_again(table):
    review_an_earlier_game(table)
    page = table.page
    table.button("Previous move").click()
    table.menu("Keyboard")
    page.go_back()
    expect(table.dialog).to_be_hidden()
    expect(table.title).to_contain_text("Klondike")
    page.go_back()
    at_the_table(table)
    expect(page).to_have_url(re.compile("/play/harp/617$"))
    table.agrees()
    page.go_forward()
    expect(table.panel).to_contain_text("1 of 2")
    page.go_forward()
    expect(table.dialog).to_contain_text("Undo and redo")
    page.reload()
    expect(table.panel).to_contain_text("1 of 2")
    expect(table.dialog).to_be_hidden()
    table.until(lambda: open_screens(table) == ["review"])
    page.go_back()
    at_the_table(table)
    table.agrees()


@pytest.mark.slow
def test_closed_screens_leave_no_entries_behind(table):
    table.resume("harp", 617, OPENING)
    page, start = table.page, entries(table)
    table.menu("New deal")
    for name in ("Change the rules", "Use these rules", "All 19 games", "Canfield"):
        table.button(name, table.dialog).click()
    assert entries(table) == start + 1
    page.keyboard.press("Escape")
    table.menu("Review")
    table.menu("New deal")
    assert entries(table) == start + 2
    table.dialog.get_by_role("radio", name="Random").check()
    table.button("Deal").click()
    at_the_table(table)
    assert entries(table) == start
    assert page.url.endswith("/play/harp/" + table.stored()["deal"])
    assert table.stored()["deal"] != "617"
    # Faster than the browser can go back.
    page.evaluate("""async () => {
      for (let i = 0; i < 6; i++) {
        document.querySelector(i % 2 ? "dialog .close" : "#menu").click();
        await 0;
      }
    }""")
    at_the_table(table)
    assert entries(table) == start
    table.menu("Rules")
    expect(page).to_have_url(re.compile(r"/rules/harp(\.html)?$"))
    page.go_back()
    at_the_table(table)


def test_a_lost_game_is_reloaded_as_it_was_left(table):
    table.deal().menu("Daily deals")
    table.dialog.locator('[aria-current="date"]').click()
    at_the_table(table)
    table.page.keyboard.press("d")
    table.menu("Give up")
    at_the_table(table)
    table.until(lambda: table.stored()["status"] == "lost")
    for come_back in ways_back(table):
        come_back()
        expect(table.panel).to_contain_text("You gave up this game")
        expect(table.title).to_contain_text("Daily deal")
        expect(table.page.locator("#moves")).to_have_text("1 move")


def test_a_win_is_announced_once(table):
    table.win()
    for come_back in ways_back(table):
        come_back()
        expect(table.panel).to_contain_text("This game is won.")
        at_the_table(table)
        expect(table.page.get_by_text("You won!")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.usefixtures("warm")
def test_watching_waits_behind_a_dialog_and_back_stops_it(table):
    table.page.clock.install()
    table.deal().menu("Watch the coach")
    table.until(lambda: table.stored()["moves"])
    table.button("Menu").click()
    moves = table.page.locator("#moves")
    played = moves.inner_text()
    table.let_a_hint_wait()
    assert moves.inner_text() == played
    table.page.go_back()
    table.button("Play", table.panel).click()
    expect(moves).not_to_have_text(played)
    table.page.go_back()
    expect(table.panel).to_be_empty()
    asked = []
    table.page.on("request", lambda request: asked.append(request.url))
    table.page.go_forward()
    expect(table.panel).to_contain_text("Paused.")
    assert not [url for url in asked if url.endswith("/hint")]


@pytest.mark.slow
@pytest.mark.parametrize("noticed", ["by a move", "on return"])
def test_a_game_deleted_elsewhere_gives_way_to_a_new_one(table, noticed):
    table.resume("harp", 617, OPENING)
    table.client.delete("/api/player").raise_for_status()
    if noticed == "by a move":
        table.page.keyboard.press("d")
        table.button("Let them go").click()
    else:
        table.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(table.note).to_contain_text("That game was deleted")
    table.game = Game.deal("harp", table.stored()["deal"])
    table.keys("draw")
    table.agrees()


@pytest.mark.only_on("server")
def test_a_review_opens_though_another_window_has_moved(table):
    table.resume("harp", 617, OPENING)
    game = table.stored()
    moved = {"moves": ["draw"], "revision": game["revision"]}
    table.client.post(f"/api/games/{game['id']}/moves", json=moved).raise_for_status()
    table.menu("Review")
    expect(table.panel).to_contain_text("4 of 4")
