"""Play on from here, wherever it is offered, leaves the game that was shown whole."""

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game
from support.table import DESKTOP
from support.wins import WINS

NUMBER, WIN = WINS["harp"]


@pytest.mark.slow
@pytest.mark.usefixtures("warm")
@pytest.mark.parametrize("view", ["review", "hindsight"])
def test_a_move_after_playing_on_leaves_the_reviewed_game_whole(sit, view):
    table = sit(DESKTOP).resume("harp", NUMBER, WIN[:6])
    table.menu("End the game")
    table.until(lambda: table.stored()["status"] == "lost")
    reviewed = table.stored()
    table.button("Where did I lose it?").click()
    if view == "hindsight":
        table.button("Hindsight").click()
        expect(table.panel).to_contain_text("can still be won")
    table.page.get_by_role("slider").fill("2")
    table.button("Play on from here").click()
    expect(table.note).to_contain_text("Your first stays in Your games")
    table.game = Game.deal("harp", NUMBER)
    for move in WIN[:2]:
        table.game.play(move)
    table.keys("draw")
    table.agrees()
    kept = table.client.get(f"/api/games/{reviewed['id']}").json()
    assert (kept["moves"], kept["status"]) == (reviewed["moves"], "lost")
    table.menu("Your games")
    expect(table.row("6 moves")).to_contain_text("Lost")
    expect(table.row("3 moves")).to_contain_text("Second try")
