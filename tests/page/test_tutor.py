"""The tutor with a player who does not wait for it, or who follows the solver."""

import re

import pytest
from playwright.sync_api import expect

from support.blunders import BEFORE, NUMBER, PIN
from support.table import DESKTOP

pytestmark = [pytest.mark.usefixtures("warm"), pytest.mark.slow]

CHANCE = re.compile(r"Chance \d+%")


def test_a_costly_move_is_stopped_though_another_follows_at_once(sit):
    table = sit(DESKTOP, tutor=True).resume("harp", NUMBER, BEFORE)
    expect(table.page.locator("#chance")).to_have_text(CHANCE)
    # With the page's clock stopped, the tutor cannot ask between the two moves.
    table.page.clock.install()
    table.page.clock.pause_at(table.page.evaluate("Date.now()") / 1000 + 60)
    table.drag(PIN)
    table.keys("draw")
    table.page.clock.resume()
    expect(table.panel).to_contain_text(re.compile(r"earlier move costs .*6♥.*pins the 7♣"))
    table.button("Undo 2 moves").click()
    table.game.undo(), table.game.undo()
    table.agrees()


@pytest.mark.only_on("server")
def test_the_solvers_move_is_not_stopped_as_a_mistake(sit):
    opening = ["QD:1-9", *["draw"] * 13, "JC:w-9"]
    table = sit(DESKTOP, tutor=True)
    game = table.saved("harp", 6, [])
    # The solver keeps to the win that it first finds, and the coach dislikes its next move.
    table.client.post(f"/api/games/{game['id']}/hint", json={"kind": "solver"}).raise_for_status()
    table.client.post(f"/api/games/{game['id']}/moves", json={"moves": opening, "revision": 0})
    table.visit(f"/games/{game['id']}").menu("Show a winning move")
    expect(table.panel).to_contain_text("K♣ from column 9 to column 1")
    expect(table.page.locator("#chance")).to_have_text(CHANCE)
    with table.page.expect_response("**/tutor") as tutor:
        table.button("Play it").click()
    assert tutor.value.json()["moment"]["at"] == len(opening)
    expect(table.page.locator("#chance")).not_to_have_attribute("aria-busy", "true")
    expect(table.panel).to_be_empty()
