"""Panels, notes and markers keep off the cards, and the columns that words name are numbered."""

import re

import pytest
from playwright.sync_api import expect

from support.layout import RUN, covered_by, longest, resize, unreadable
from support.positions import lay_out
from support.table import DESKTOP, LAPTOP, PHONE, SIDEWAYS, SMALL_PHONE, TABLET

SIZES = [SMALL_PHONE, PHONE, SIDEWAYS, TABLET, LAPTOP, DESKTOP]
PLACES = """() => [...document.querySelectorAll(".card")]
  .map(card => JSON.stringify(card.getBoundingClientRect()))"""


def lit(table):
    return [n.get_attribute("data-number") for n in table.page.locator(".number.named").all()]


@pytest.mark.usefixtures("warm")
def test_no_panel_covers_a_card_or_clips_a_rank(table):
    start, pile = longest("harp")
    table.load(start, ["draw"])

    def check(panel):
        for size in SIZES:
            resize(table, size)
            assert covered_by(table, f"[data-panel={panel}]") == [], size
            # Cards may shrink to make room, but no further than this.
            assert unreadable(table, pile, narrowest=26) == [], size

    table.button("Hint").click()
    expect(table.button("Play it")).to_be_visible()
    check("hint")
    table.menu("Give up")
    check("ending")


@pytest.mark.slow
@pytest.mark.usefixtures("warm")
@pytest.mark.parametrize("left_hand", [False, True])
def test_on_a_wide_window_a_review_moves_no_card(sit, left_hand):
    start, _ = longest("harp")
    table = sit(LAPTOP, left_hand=left_hand).load(start, ["draw"])
    before = table.page.evaluate(PLACES)
    table.menu("Review")
    expect(table.page.get_by_role("slider")).to_be_visible()
    assert table.page.evaluate(PLACES) == before
    assert covered_by(table, "[data-panel=timeline]") == []


@pytest.mark.slow
def test_columns_clear_a_panel_whose_words_grow(table):
    start, _ = longest("harp")
    table.load(start, ["draw"]).menu("Give up")
    words = table.panel.locator(".words p").first
    words.evaluate("words => words.append(' And more.'.repeat(20))")
    table.until(lambda: covered_by(table, "[data-panel=ending]") == [], seconds=5)


@pytest.mark.slow
def test_the_marker_of_another_place_stays_below_the_longest_column_that_can_have_one(table):
    run = RUN.removesuffix(" 2H AS")
    table.load(lay_out(run, f"3C 4C 5C | {run}", "2D | 2H"))
    table.page.touchscreen.tap(*table.point("3", 1))
    for size in SIZES:
        resize(table, size)
        assert covered_by(table, "#others button") == [], size


@pytest.mark.slow
def test_a_note_finds_clear_felt(table):
    table.load(lay_out("9D", "9C", "7D", "7C", f"3C 4C 5C | {RUN}"))
    for size in SIZES:
        resize(table, size)
        table.page.mouse.click(*table.point("5", 6))
        assert covered_by(table, "#note p") == [], size


@pytest.mark.usefixtures("warm")
def test_the_columns_that_words_name_have_their_numbers_lit(sit):
    table = sit(PHONE).load(lay_out("9D 8S", "", "5C 4C | 7D"))
    numbers = table.page.locator(".number")
    expect(numbers).to_have_count(9)
    for size in SIZES:
        resize(table, size)
        assert covered_by(table, ".number") == [], size
    assert lit(table) == []
    table.button("Hint").click()
    expect(table.button("Play it")).to_be_visible()
    named = set(re.findall(r"column (\d)", table.panel.text_content()))
    assert named
    expect(table.card("7D", "3")).to_have_attribute("data-hinted", "")
    assert set(lit(table)) == named
    table.button("Close", table.panel).click()
    assert lit(table) == []
    expect(table.page.locator("[data-hinted]")).to_have_count(0)
