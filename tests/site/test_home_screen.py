"""An app on Apple's Home Screen gets the browser's cookies, and nothing else that it stored."""

import pytest
from playwright.sync_api import expect

from support.server import Server
from support.table import PHONE, Table, face_up

pytestmark = pytest.mark.slow


def on_apple(table, *, app):
    table.page.add_init_script(f"navigator.standalone = {str(app).lower()}")
    return table


@pytest.mark.only_on("site")
def test_games_copied_in_the_browser_are_pasted_into_the_app(sit):
    safari = on_apple(sit(PHONE), app=False).deal("steps", 5)
    safari.drag("draw")
    safari.menu("Your data")
    safari.button("Copy my games").click()
    expect(safari.dialog).to_contain_text("Copied.")
    copied = safari.page.evaluate("navigator.clipboard.readText()")

    app = on_apple(sit(PHONE, alone=True), app=True).visit("/")
    app.page.evaluate("navigator.clipboard.writeText('a shopping list')")
    app.button("Paste my games").click()
    expect(app.note).to_contain_text("No games have been copied")
    app.page.evaluate("text => navigator.clipboard.writeText(text)", copied)
    app.button("Paste my games").click()
    expect(app.dialog).to_contain_text("Added 1 game")
    app.until(lambda: app.shown() == face_up(safari.game.position))
    app.button("Close", app.dialog).click()
    app.visit("/play/harp/1")
    expect(app.panel).to_contain_text("counts as lost")
    expect(app.button("Paste my games")).to_have_count(0)


def test_on_a_server_the_cookie_brings_the_games(chromium, tmp_path):
    with Server(tmp_path, "serve") as server, chromium.new_context(base_url=server.url) as safari:
        with server.client() as client:
            played = Table(safari.new_page(), client).deal("steps", 5)
            with played.page.expect_response("**/actions"):
                played.drag("draw")
        cookies = {"cookies": safari.cookies(), "origins": []}
        assert cookies["cookies"]
        with chromium.new_context(base_url=server.url, storage_state=cookies) as installed:
            start = installed.request.get("/manifest.webmanifest").json()["start_url"]
            app = Table(installed.new_page(), client).visit(start)
            assert app.shown() == face_up(played.game.position)
