"""The review's graph and key moments, Try again, plans on the cards, and the tutor."""

import re

import pytest
from playwright.sync_api import expect

from harp_solitaire import advice
from harp_solitaire.advice.analysis.tutoring import remark
from support.blunders import BEFORE, BETTER, NUMBER, PIN, PINS, pinned
from support.figures import percents, stated_points, stopped_move, tutors_chance
from support.layout import resize
from support.table import DESKTOP, LAPTOP, PHONE, SMALL_PHONE, TABLET, face_up

pytestmark = pytest.mark.usefixtures("warm")


def rewind(table):
    """Put the engine's copy at the key moment."""
    while len(table.game.moves) > len(BEFORE):
        table.game.undo()
    table.until(lambda: table.shown() == face_up(table.game.position))


def at_the_moment(table):
    table.resume("harp", NUMBER, [*BEFORE, PIN, "draw"]).menu("Give up")
    table.button("Where did I lose it?").click()
    expect(table.panel).to_contain_text("Move 5 was")
    table.button("Key moments").click()
    expect(table.panel).to_contain_text(PINS)
    rewind(table)
    return table


@pytest.mark.slow
@pytest.mark.parametrize(("size", "way"), [(SMALL_PHONE, "drag"), (DESKTOP, "keys")])
def test_a_lost_game_is_retried_at_its_key_moment_and_the_chance_rises(sit, size, way):
    table = at_the_moment(sit(size))
    play = getattr(table, way)
    table.button("Try again").click()
    expect(table.panel).to_contain_text("Find something better")
    play(PIN)
    expect(table.panel).to_contain_text("That is the move you played")
    table.button("Start again").click()
    rewind(table)
    play(BETTER[0])
    expect(table.panel).to_contain_text("Nothing is lost so far")
    play(BETTER[1])
    expect(table.panel).to_contain_text("Well found")
    assert table.shown() == {card for card in face_up(table.game.position) if card[0] != "4"}
    found, played = percents(table.panel.inner_text())
    analysis = advice.analyse(pinned("draw"))
    assert played == round(100 * (analysis.chances[len(BEFORE)] - analysis.moments[0].cost))
    assert found >= played + 5
    assert table.stored()["moves"][-2:] == [PIN, "draw"]
    table.button("Play on from here").click()
    table.agrees()
    assert table.stored()["assists"]["peeks"] == 0


@pytest.mark.slow
def test_a_review_without_key_moments_says_so_whenever_it_is_at_the_end(table):
    table.resume("harp", NUMBER, BEFORE).menu("Give up")
    table.button("Where did I lose it?").click()
    none, slider = table.button("No key moments"), table.page.get_by_role("slider")
    expect(none).to_be_disabled()
    slider.press("Home")
    expect(none).to_be_hidden()
    slider.press("End")
    expect(none).to_be_disabled()


@pytest.mark.slow
def test_scrubbing_gives_each_verdict_and_both_lines_can_be_stepped_through(sit):
    table = at_the_moment(sit(DESKTOP))
    expect(table.panel.locator(".graph .mistake")).to_have_text(["1"])
    table.button("Coach’s moves").click()
    expect(table.page.locator("#arrows [data-step]")).to_have_count(2)
    table.page.get_by_role("slider").press("End")
    expect(table.panel).to_contain_text("2 of 2. 9♥ from column 4 to column 3. That shows a new")
    table.page.reload()
    table.button("Yours").click()
    expect(table.panel).to_contain_text("1 of 2. 10♠ from the waste to column 3.")
    expect(table.page.locator("#arrows [data-step]")).to_have_count(0)
    table.button("Review", table.panel).click()
    expect(table.panel).to_contain_text(PINS)
    table.page.get_by_role("slider").press("Home")
    chance = round(100 * advice.analyse(pinned("draw")).chances[0])
    expect(table.panel).to_contain_text(f"The coach wins {chance}% from here. This move is about")
    table.button("Close", table.panel).click()
    table.game = pinned("draw")
    table.agrees()


@pytest.mark.only_on("server")
def test_back_and_escape_lead_from_a_moment_to_its_review_and_then_to_the_table(sit):
    table = at_the_moment(sit(DESKTOP))
    for way, leave in (
        ("Try again", table.page.go_back),
        ("Coach’s moves", lambda: table.page.keyboard.press("Escape")),
    ):
        table.button(way).click()
        expect(table.button("Review", table.panel)).to_be_visible()
        leave()
        expect(table.panel).to_contain_text(PINS)
    table.until(lambda: table.page.evaluate("history.state.screens.length") == 1)
    table.page.go_back()
    expect(table.panel).to_contain_text("You gave up this game")


@pytest.mark.slow
def test_a_review_asks_before_it_spoils_a_clean_game(table):
    table.resume("harp", NUMBER, [*BEFORE, BETTER[0]]).menu("Review")
    table.button("Previous move").click()
    table.button("Details").click()
    expect(table.panel).to_contain_text("counts as a hint")
    assert table.stored()["assists"]["hints"] == 0
    table.button("Review it anyway").click()
    expect(table.panel).to_contain_text("This is the coach’s move")
    assert table.stored()["assists"]["hints"] == 1


def test_a_hint_shows_its_plan_then_the_choices_then_why_not(table):
    table.resume("harp", NUMBER, BEFORE).button("Hint").click()
    expect(table.page.locator("#arrows text")).to_have_text(["2", "1"])
    table.page.keyboard.press("h")
    rows = table.panel.locator(".choices button")
    expect(rows.first).to_have_text(re.compile(r"Hint: 10♣ from column 1 to column 3 \d+%"))
    table.touch(table.point("w"))
    expect(table.note).to_contain_text(
        re.compile(r"10♠ from the waste .* after the hint. That is \d+ points less")
    )
    table.button("Play the hint").click()
    table.game.play(BETTER[0])
    table.agrees()
    expect(table.page.locator("#arrows text")).to_have_count(0)
    assert table.stored()["assists"]["hints"] == 1


@pytest.mark.slow
def test_a_strong_hint_says_that_its_choices_had_less_thought_and_that_a_peek_is_one(sit):
    table = sit(strong_coach=True).resume("harp", NUMBER, BEFORE)
    table.button("Hint").click()
    expect(table.button("Hint with a peek")).to_be_visible()
    expect(table.panel).to_contain_text(f"usual coach wins {advice.hint(table.game).chance:.0%}")
    table.page.keyboard.press("h")
    expect(table.panel).to_contain_text("The hint had more thought")


def test_the_tutor_gives_a_live_chance_and_stops_after_a_costly_move(sit):
    number, before, mistake = stopped_move()
    table = sit(tutor=True).resume("harp", number, before)
    hint = advice.hint(table.game)
    chance = round(100 * hint.chance)
    assert tutors_chance(table) == chance
    table.drag(mistake)
    expect(table.panel).to_contain_text("That move costs")
    stop, after = table.panel.locator("p").first.inner_text(), tutors_chance(table)
    assert (percents(stop), stated_points(stop)) == ([chance, after], chance - after)
    expect(table.panel).to_contain_text(remark(table.game, 1).mistake.why)
    table.button("Show me").click()
    table.button("Play it").click()
    table.game.play(hint.move)
    table.agrees()
    expect(table.page.locator("#chance")).not_to_have_attribute("aria-busy", "true")
    expect(table.panel).to_be_empty()
    assert not table.stored()["clean"]


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_at_a_dead_end_the_review_and_hindsight_answer_at_once(sit):
    rules = {"columns": 4, "draw": 10, "passes": 1}
    table = sit(DESKTOP)
    game = table.saved("klondike", 80, ["draw"] * 5, rules=rules)
    table.visit(f"/games/{game['id']}")
    expect(table.panel).to_contain_text("No progress is possible")
    table.button("Where did I lose it?").click()
    expect(table.panel).to_contain_text("no move is judged")
    table.button("Review that sees all cards").click()
    expect(table.panel).to_contain_text("This review sees hidden cards")


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_a_key_moments_buttons_stay_in_reach_however_long_its_words(sit):
    table = at_the_moment(sit(LAPTOP))
    table.panel.locator(".words p").last.evaluate("why => why.append(' And more.'.repeat(12))")
    for size in (LAPTOP, (1280, 620), DESKTOP, TABLET, PHONE):
        resize(table, size)
        for name in ("Try again", "Coach’s moves", "Next", "Close"):
            expect(table.button(name, table.panel)).to_be_in_viewport(ratio=0.99, timeout=2000)


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_with_a_large_font_a_key_moment_leaves_the_columns_in_sight(sit):
    table = at_the_moment(sit(DESKTOP))
    table.panel.locator(".words p").last.evaluate("why => why.append(' And more.'.repeat(12))")
    browser = table.page.context.new_cdp_session(table.page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    resize(table, PHONE)
    last = table.box("9", len(table.game.position.columns[8]) - 1)
    assert last["y"] + last["height"] <= table.panel.bounding_box()["y"] + 4
