"""Nothing is lost or doubled, whatever the connection, the tabs or the server do."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.table import SIDEWAYS, Table, face_up

OPENING = ("AC:2-f", "AD:6-f", "6H:7-3", "draw", "draw", "draw")

LEFT_UNSAVED = sorted(Path(__file__).with_name("unsaved").glob("*.json"))
KEYS = "Object.keys(localStorage).join()"
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.slow
def test_rules_page_and_reload_keep_the_game_and_its_undo_history(table):
    table.deal()
    for move in OPENING:
        table.drag(move)
    table.button("Undo").click()
    table.game.undo()
    table.menu("Rules")
    expect(table.page.get_by_role("heading", level=1)).to_contain_text("Harp")
    table.page.go_back()
    table.page.reload()
    table.agrees()
    table.button("Redo").click()
    table.game.redo()
    table.agrees()
    for _ in OPENING:
        table.button("Undo").click()
        table.game.undo()
    table.agrees()


@pytest.mark.only_on("server")
def test_cards_move_while_no_answer_has_come(table):
    table.deal()
    held = []
    table.page.route("**/actions", lambda route: held.append(route))
    for move in OPENING:
        table.drag(move)
        assert table.shown() == face_up(table.game.position)
    assert table.stored()["moves"] == []
    table.page.unroute("**/actions")
    table.agrees()


@pytest.mark.only_on("server")
def test_lost_replies_never_double_a_move(table):
    table.deal()
    sent = []

    def lose_every_other_reply(route):
        sent.append(route.fetch())
        route.abort() if len(sent) % 2 else route.fulfill(response=sent[-1])

    table.page.route("**/actions", lose_every_other_reply)
    for move in OPENING:
        table.drag(move)
    table.agrees()
    table.until(lambda: len(sent) >= 4)
    expect(table.page.get_by_role("alert")).to_be_empty()
    assert table.stored()["revision"] == len(OPENING)


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_play_goes_on_while_the_server_is_killed(table, server):
    table.deal().drag(OPENING[0])
    table.agrees()
    server.kill()
    try:
        for move in OPENING[1:]:
            table.drag(move)
        expect(table.page.get_by_role("alert")).to_contain_text("Connection lost")
    finally:
        server.start()
    table.agrees()
    expect(table.page.get_by_role("alert")).to_be_empty()


@pytest.mark.only_on("server")
def test_moves_made_offline_survive_closing_the_tab(table):
    context = table.deal().page.context
    context.set_offline(True)
    for move in OPENING:
        table.drag(move)
    table.page.close()
    context.set_offline(False)
    again = Table(context.new_page(), table.client).visit("/")
    again.game = table.game
    again.agrees()


def test_a_second_tab_follows_the_first(table):
    table.deal()
    second = Table(table.page.context.new_page(), table.client).visit("/play/harp/617")
    second.game = table.game
    table.drag("AC:2-f")
    second.agrees()
    second.drag("draw")
    table.agrees()


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_a_tab_follows_one_that_closed_before_it_was_answered(table):
    table.deal()
    second = Table(table.page.context.new_page(), table.client).visit("/play/harp/617")
    second.game = table.game
    second.page.route("**/actions", lambda route: route.fetch())  # The answer is kept back.
    second.drag("draw")
    second.agrees()
    second.page.unroute_all(behavior="ignoreErrors")
    second.page.close()
    table.agrees()


# A site's page looks at the store again once Python is up, and so may never be behind.
@pytest.mark.only_on("server")
def test_the_loser_of_a_race_catches_up(table):
    table.deal()
    body = {"moves": ["AD:6-f"], "revision": 0, "request_id": "other device"}
    table.client.post(f"/api/games/{table.stored()['id']}/moves", json=body).raise_for_status()
    table.page.keyboard.press("d")
    expect(table.note).to_contain_text("the table has caught up")
    table.game.play("AD:6-f")
    table.agrees()
    table.drag("draw")
    table.agrees()


def test_the_clock_counts_neither_the_wait_nor_a_hidden_tab(table):
    page = table.page
    page.clock.install()
    table.deal()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    clock = page.locator("#clock")
    expect(clock).to_have_text("0:00")
    table.keys("draw")
    table.agrees()
    page.clock.fast_forward(5000)
    page.evaluate(HIDE, True)
    page.clock.fast_forward(60_000)
    page.evaluate(HIDE, False)
    page.clock.fast_forward(2000)
    expect(clock).to_have_text("0:07")
    assert table.until(lambda: table.stored()["elapsed_ms"]) == 5000


@pytest.mark.slow
def test_a_bad_deal_link_says_why(table):
    for path, cause in [("chess/1", "no game called"), ("harp/0", "not a deal number")]:
        table.go(f"/play/{path}")
        expect(table.panel).to_contain_text(cause)
    width, height = SIDEWAYS
    assert table.middle(table.panel) == pytest.approx((width / 2, height / 2), abs=10)
    title, settings = table.title.bounding_box(), table.button("Settings").bounding_box()
    assert title["y"] < 24
    assert title["x"] + title["width"] < settings["x"]
    table.page.get_by_role("link", name="Go to the table").click()
    expect(table.pile("stock")).to_be_visible()


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_moves_that_lose_a_race_can_go_on_as_a_game_of_their_own(table):
    table.deal()
    first = table.stored()["id"]
    table.page.context.set_offline(True)
    for move in OPENING:
        table.drag(move)
    body = {"moves": ["draw"], "revision": 0, "request_id": "other device"}
    table.client.post(f"/api/games/{first}/moves", json=body).raise_for_status()
    table.page.context.set_offline(False)
    expect(table.panel).to_contain_text("moves in Harp · Deal 617 could not be saved")
    second = Table(table.page.context.new_page(), table.client).visit("/")
    expect(second.panel).to_contain_text("Keep mine")
    table.button("Keep mine as a separate game").click()
    table.agrees()
    expect(second.panel).not_to_contain_text("Keep mine")
    assert table.client.get(f"/api/games/{first}").json()["moves"] == ["draw"]


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_moves_that_the_winner_of_a_race_made_too_need_no_keeping(table):
    first = table.deal().stored()["id"]
    table.page.context.set_offline(True)
    for move in OPENING[:2]:
        table.drag(move)
    body = {"moves": OPENING[:3], "revision": 0, "request_id": "other device"}
    table.client.post(f"/api/games/{first}/moves", json=body).raise_for_status()
    table.page.context.set_offline(False)
    expect(table.note).to_contain_text("the table has caught up")
    table.game.play(OPENING[2])
    table.agrees()
    expect(table.panel).to_be_empty()
    assert table.page.evaluate("localStorage['harp.refused']") is None


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_a_refusal_from_a_proxy_drops_nothing(table):
    table.deal().page.route("**/actions", lambda route: route.fulfill(status=403), times=2)
    for move in OPENING:
        table.drag(move)
    table.agrees()


@pytest.mark.slow
def test_a_link_opens_with_whatever_a_site_added_to_it(table):
    table.visit("/play/harp/617?from=chat&passes=4")
    expect(table.page.locator("#pass")).to_contain_text("Pass 1 of 4")


@pytest.mark.slow
@pytest.mark.parametrize("file", LEFT_UNSAVED, ids=lambda file: file.stem)
def test_what_a_release_left_unsaved_is_saved(table, file):
    """Each file is a release's localStorage after play with no connection. Never edit one."""
    stored = json.loads(file.read_text())
    outboxes = [json.loads(stored[key]) for key in sorted(stored) if key.startswith("harp.outbox.")]
    made = table.client.post("/api/games", json={"deal": "617"}).json()["id"]
    stored = {key: text.replace(outboxes[0]["id"], made) for key, text in stored.items()}
    table.go("/strategy")
    table.page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
    table.deal()
    for move in outboxes[0]["record"]["moves"]:
        table.game.play(move)
    table.agrees()
    table.until(lambda: not re.search("outbox|progress|unsaved", table.page.evaluate(KEYS)))
    export = table.client.get("/api/export").json()
    assert export["settings"].items() >= json.loads(stored["harp.settings-unsaved"]).items()
    assert ("2026-12-01" in json.dumps(export)) == any("progress" in key for key in stored)


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_a_setting_changed_offline_is_saved_before_the_moves_that_follow(table):
    context = table.deal().page.context
    context.set_offline(True)
    table.button("Settings").click()
    table.dialog.get_by_role("radio", name="Vegas").check()
    table.page.keyboard.press("Escape")
    table.drag("AC:2-f")
    table.page.close()
    context.set_offline(False)
    again = Table(context.new_page(), table.client).visit("/")
    # A game is played for money only if the setting is there at its first move.
    expect(again.page.locator("#score")).to_have_text("−$99 · total −$99")


@pytest.mark.only_on("server")
def test_a_setting_that_cannot_be_saved_keeps_nobody_from_their_games(table):
    table.page.route("**/api/settings", lambda route: route.fulfill(status=503))
    table.deal().button("Settings").click()
    table.dialog.get_by_role("radio", name="Night").check()
    table.visit("/").menu("Your data")
    expect(table.page.locator("html")).to_have_attribute("data-table", "night")
    with table.page.expect_download():
        table.button("Export everything").click()
    expect(table.page.locator("#connection")).to_be_empty()
    table.page.unroute("**/api/settings")
    table.until(lambda: table.client.get("/api/session").json()["settings"].get("table"))
