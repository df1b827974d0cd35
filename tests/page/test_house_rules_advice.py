"""Under house rules no chance has been measured, so none is shown."""

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game, advice
from support.blunders import BEFORE, NUMBER, PIN
from support.figures import tutors_chance
from support.table import DESKTOP

pytestmark = [pytest.mark.usefixtures("warm"), pytest.mark.slow, pytest.mark.only_on("server")]

RULES = {"passes": 1}


def test_the_tutor_is_off_and_is_no_help_and_a_second_hint_says_why_it_has_no_list(sit):
    table, asked = sit(DESKTOP, tutor=True), []
    table.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    table.visit(f"/games/{table.saved('harp', NUMBER, BEFORE, rules=RULES)['id']}")
    expect(table.page.locator("#chance")).to_have_text("No warnings for these rules")
    table.press("d")
    table.until(lambda: len(table.stored()["moves"]) > len(BEFORE))
    table.press("h")
    expect(table.panel).to_contain_text("sees only what you have seen")
    expect(table.panel).not_to_contain_text("%")
    table.press("h")
    expect(table.panel).to_contain_text("has not been measured")
    expect(table.button("Play it")).to_be_visible()
    assert {"hint", "tutor", "options"} & set(asked) == {"hint"}
    assert table.stored()["assists"]["hints"] == 1
    tutors_chance(table.deal())


def test_a_review_has_the_coachs_moves_and_hindsight_but_no_figure(sit):
    table = sit(DESKTOP).load(Game.deal("harp", NUMBER, RULES), [*BEFORE, PIN])
    found = advice.analyse(table.game)
    table.menu("Review")
    expect(table.panel).to_contain_text(found.story)
    expect(table.panel.locator(".graph, .legend, .accuracy, progress")).to_have_count(0)
    expect(table.panel.locator(".actions button:visible")).to_have_text(
        ["Review that sees all cards"]
    )
    for at, (played, coachs) in enumerate(zip(table.game.moves, found.advised, strict=True)):
        table.page.get_by_role("slider").fill(str(at))
        told = "This is the coach’s move." if played == coachs else "The coach’s move: "
        expect(table.panel).to_contain_text(told)
        expect(table.panel).not_to_contain_text("%")
