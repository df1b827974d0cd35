"""The tutor with a player who does not wait for it, or who follows the solver."""

import re

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game
from harp_solitaire.advice.analysis.tutoring import remark
from support.figures import percents, stated_points, stopped_move, tutors_chance
from support.players import played_by
from support.table import DESKTOP, SMALL_PHONE

pytestmark = [pytest.mark.usefixtures("warm"), pytest.mark.slow]

SOLVED = 365
TURNS_A_CARD = 6
"""The greedy player's fourth move in this deal does, and is a mistake."""


def test_a_costly_move_is_stopped_though_another_follows_at_once(sit):
    number, before, mistake = stopped_move()
    table = sit(DESKTOP, tutor=True).resume("harp", number, before)
    chance = tutors_chance(table)
    # With the page's clock stopped, the tutor cannot ask between the two moves.
    table.page.clock.install()
    table.page.clock.pause_at(table.page.evaluate("Date.now()") / 1000 + 60)
    table.drag(mistake)
    table.keys("draw")
    table.page.clock.resume()
    expect(table.panel).to_contain_text(re.compile(r"earlier move costs .* from the waste"))
    stop = table.panel.locator("p").first.inner_text()
    assert percents(stop) == [chance, chance - stated_points(stop)]
    table.button("Undo 2 moves").click()
    table.game.undo(), table.game.undo()
    table.agrees()


@pytest.mark.only_on("server")
def test_a_stop_puts_a_further_change_down_to_the_card_that_turned(sit):
    *before, mistake = map(str, played_by("greedy", "harp", TURNS_A_CARD, most=4).moves)
    table = sit(DESKTOP, tutor=True).resume("harp", TURNS_A_CARD, before)
    tutors_chance(table)
    table.drag(mistake)
    expect(table.panel).to_contain_text("That move costs")
    now = tutors_chance(table)
    expect(table.panel).to_contain_text(f"after. With the new card, the coach wins {now}%.")


@pytest.mark.only_on("server")
@pytest.mark.parametrize("reloaded", [False, True])
def test_the_solvers_move_is_not_stopped_as_a_mistake(sit, reloaded):
    table = sit(DESKTOP, tutor=True)
    game = table.saved("harp", SOLVED, [])
    path = f"/api/games/{game['id']}"
    # The solver keeps to the win that it first finds. It is followed until the coach objects.
    table.game = Game.deal("harp", SOLVED)
    while True:
        move = table.client.post(f"{path}/hint", json={"kind": "solver"}).json()["move"]
        table.game.play(move)
        if remark(table.game, 1).mistake:
            break
        table.game.play(move)
        body = {"moves": [move], "revision": table.client.get(path).json()["revision"]}
        table.client.post(f"{path}/moves", json=body).raise_for_status()
    table.visit(f"/games/{game['id']}").menu("Hint with a peek")
    expect(table.panel).to_contain_text("sees the hidden cards")
    if reloaded:
        table.page.reload()
    tutors_chance(table)
    at = len(table.game.moves)
    with table.page.expect_response("**/tutor") as tutor:
        table.drag(move) if reloaded else table.button("Play it").click()
    assert tutor.value.json()["moment"]["at"] == at
    tutors_chance(table)
    expect(table.panel).to_be_empty()


@pytest.mark.only_on("server")
def test_on_a_small_phone_the_tutors_figure_keeps_clear_of_the_buttons(sit):
    table = sit(SMALL_PHONE, tutor=True).load(Game.deal("harp", SOLVED))
    tutors_chance(table)
    chip = table.page.locator("#chance").bounding_box()
    assert chip["x"] + chip["width"] <= table.page.locator("#settings .icon").bounding_box()["x"]
