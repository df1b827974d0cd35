"""axe finds nothing serious on any screen."""

import pytest
from playwright.sync_api import expect

from support.browser import serious_violations
from support.table import DESKTOP, MENU, PHONE
from support.wins import WINS


def audit(table):
    expect(table.page.get_by_text("Loading…")).to_have_count(0)
    assert serious_violations(table.page) == []


@pytest.mark.slow
@pytest.mark.parametrize(("theme", "screens"), [("felt", MENU), ("night", MENU[:5])])
def test_dialogs(sit, theme, screens):
    table = sit(PHONE, table=theme).resume("harp", 5, ["draw"]).resume("harp", 6, ["draw"])
    for screen in screens:
        table.menu(screen)
        audit(table)
        table.page.keyboard.press("Escape")
    for buttons in (["Menu"], ["Settings"], ["New", "House rules"]):
        for name in buttons:
            table.button(name).click()
        audit(table)
        table.page.keyboard.press("Escape")


@pytest.mark.usefixtures("warm")
@pytest.mark.slow
def test_the_table_and_its_panels(sit):
    table = sit(DESKTOP, outlook=True, scoring="standard").visit("/")
    audit(table)
    number, moves = WINS["harp"]
    table.resume("harp", number, moves[:-1]).button("Hint").click()
    expect(table.button("Play it")).to_be_visible()
    audit(table)
    table.menu("Review")
    expect(table.panel).to_contain_text("Accuracy")
    audit(table)
    table.button("Hindsight").click()
    expect(table.panel).to_contain_text("can still be won")
    audit(table)
    table.button("Close", table.panel).click()
    table.drag(moves[-1])
    expect(table.dialog).to_contain_text("You won!")
    audit(table)
