"""axe finds nothing on any screen, in any theme."""

import pytest
from playwright.sync_api import expect

from support.browser import violations_in_every_theme
from support.players import played_by
from support.table import DESKTOP, MENU, PHONE
from support.wins import WINS

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("warm")]


def audit(table):
    expect(table.page.get_by_text("Loading…")).to_have_count(0)
    assert violations_in_every_theme(table.page) == []


@pytest.mark.only_on("server")
def test_dialogs(sit):
    table = sit(PHONE).resume("harp", 5, ["draw"]).resume("harp", 6, ["draw"])
    for screen in MENU:
        table.menu(screen)
        audit(table)
        table.page.keyboard.press("Escape")
    for button in ("Menu", "Settings"):
        table.button(button).click()
        audit(table)
        table.page.keyboard.press("Escape")
    table.menu("Help")
    table.button("Hints come from: Coach").click()
    audit(table)


@pytest.mark.only_on("site")
def test_what_only_the_static_site_shows(sit):
    table = sit(PHONE).visit("/games/canfield.html")
    audit(table)
    for screen in ("Your data", "Licences"):
        table.menu(screen)
        audit(table)
        table.page.keyboard.press("Escape")


@pytest.mark.only_on("server")
def test_the_table_and_its_panels(sit):
    table = sit(DESKTOP, outlook=True, tutor=True, scoring="standard").visit("/")
    audit(table)
    number, moves = WINS["harp"]
    table.resume("harp", number, moves[:-1]).button("Hint").click()
    expect(table.button("Play it")).to_be_visible()
    audit(table)
    table.menu("Review")
    expect(table.panel).to_contain_text("Accuracy")
    audit(table)
    table.button("Review that sees all cards").click()
    expect(table.panel).to_contain_text("can still be won")
    audit(table)
    table.button("Close", table.panel).click()
    table.drag(moves[-1])
    expect(table.dialog).to_contain_text("You won!")
    audit(table)


@pytest.mark.only_on("server")
def test_the_screens_that_teach(sit):
    game = played_by("without wait", "harp", 3, most=40)
    table = sit(PHONE).resume("harp", 3, [*map(str, game.moves)])
    table.menu("Give up")
    expect(table.panel).to_contain_text("One thing to try next time:")
    audit(table)
    table.button("Where did I lose it?").click()
    table.button("Report card").click()
    expect(table.dialog).to_contain_text("Work on this")
    audit(table)
    table.dialog.get_by_role("button", name="Show me").first.click()
    audit(table)
    table.menu("Your level")
    table.button("Drill: Let cards go by").click()
    expect(table.panel).to_contain_text("or draw?")
    audit(table)
    table.visit("./#/puzzle/1")
    audit(table)
