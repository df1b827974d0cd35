"""The page as one day ends and the next begins."""

import datetime
import re

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game, advice
from harp_solitaire.advice.puzzles.collection import daily_puzzle, find

pytestmark = [pytest.mark.slow, pytest.mark.only_on("server")]

DAY = datetime.date(2026, 1, 2)
BEFORE, AFTER = datetime.datetime(2026, 1, 2, 23, 58), datetime.datetime(2026, 1, 3, 0, 1)


@pytest.fixture
def late(table):
    """A player with a streak of 3, two minutes before midnight."""
    days = ["2025-12-30", "2025-12-31", "2026-01-01"]
    table.client.post("/api/progress", json={"streak_days": days}).raise_for_status()
    table.page.clock.set_fixed_time(BEFORE)
    return table


@pytest.mark.usefixtures("warm")
def test_a_deal_begun_on_its_day_adds_to_the_streak(late):
    number = advice.daily_deal(DAY).number
    *moves, last = map(str, advice.play_out(Game.deal("harp", number)).moves)
    late.resume("harp", number, moves).agrees()
    late.page.clock.set_fixed_time(AFTER)
    late.page.reload()
    late.agrees()
    late.drag(last)
    expect(late.dialog).to_contain_text("4 days in a row.")


def test_a_puzzle_begun_on_its_day_adds_to_the_streak(late):
    late.deal().menu("Puzzles")
    late.button("Today’s puzzle").click()
    expect(late.title).to_contain_text("Daily puzzle, Jan 2")
    late.page.clock.set_fixed_time(AFTER)
    for _ in range(3 + len(find(daily_puzzle(DAY)).line)):
        late.press("h")
    expect(late.panel).to_contain_text(re.compile(r"day\sstreak\s4"))


def test_an_open_calendar_follows_the_date_into_the_next_month(table):
    table.page.clock.set_fixed_time(datetime.datetime(2026, 3, 30, 23, 58))
    table.deal().menu("Daily deals")
    today = table.dialog.locator("[aria-current=date]")
    expect(today).to_have_text("30")
    today.focus()
    for month, day in ((3, 31), (4, 1)):
        table.page.clock.set_fixed_time(datetime.datetime(2026, month, day, 7))
        expect(today).to_have_text(f"{day}")
        expect(today).to_be_enabled()
    expect(table.dialog).to_contain_text("April 2026")
    assert table.focus_is_visible()
