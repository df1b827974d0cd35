"""The daily: its puzzle, the streak, the result, and a friend's beside it."""

import datetime
import re

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game, advice
from harp_solitaire.advice.puzzles.collection import daily_puzzle, find
from support.browser import violations_in_every_theme
from support.table import PHONE, SMALL_PHONE

pytestmark = pytest.mark.usefixtures("warm")

DAY = datetime.date(2026, 1, 2)
NUMBER = advice.daily_deal(DAY).number


def column(table, name):
    expect(table.dialog.get_by_role("columnheader", name=name)).to_be_visible()
    expect(table.dialog.get_by_role("table")).not_to_contain_text("…")
    head, *rows = (row.split("\t") for row in table.dialog.get_by_role("row").all_inner_texts())
    return {row[0]: row[[cell.strip() for cell in head].index(name)] for row in rows}


@pytest.mark.slow
def test_a_shared_result_is_carried_to_a_clean_profile(sit):
    coachs = advice.play_out(Game.deal("harp", NUMBER))
    *moves, last = map(str, coachs.moves)
    table = sit().resume("harp", NUMBER, moves)
    table.drag(last)
    expect(table.dialog).to_contain_text("You won!")
    table.button("Share", table.dialog).click()
    expect(table.dialog).to_contain_text("no spoilers")
    mine = column(table, "You")
    figures = {"Cards home": "104", "Passes": f"{coachs.position.pass_number}"}
    figures["Moves"] = f"{len(coachs.moves)}"
    assert mine.items() >= {**figures, "Result": "Clean win", "Accuracy": "100"}.items()
    assert column(table, "Coach").items() >= figures.items()
    assert table.stored()["assists"]["hints"] == 0
    table.button("Copy", table.dialog).click()
    *lines, link = table.page.evaluate("navigator.clipboard.readText()").split("\n")
    assert lines[0] == "Harp Solitaire · Daily deal, Jan 2, 2026"
    assert re.fullmatch(r"Clean win in pass \d · \d:\d\d · accuracy 100", lines[2])
    table.page.goto("about:blank")
    table.page.goto(link)
    expect(table.kind).to_have_text("Second try")
    expect(table.panel).to_be_empty()
    table.page.goto("about:blank")
    table.client.delete("/api/player").raise_for_status()

    friend = sit(SMALL_PHONE, alone=True)
    friend.page.goto(link)
    expect(friend.panel).to_contain_text("A friend has played this deal")
    friend.game = Game.deal("harp", NUMBER)
    friend.tap("draw")
    friend.page.reload()
    expect(friend.page.locator("#moves")).to_have_text("1 move")
    friend.menu("Give up")
    assert column(friend, "Friend") == mine
    assert column(friend, "You").items() >= {"Result": "Not won", "Moves": "1"}.items()
    assert column(friend, "You")["Accuracy"] == "–"
    assert violations_in_every_theme(friend.page) == []
    friend.page.goto("about:blank")
    friend.page.goto(link)
    friend.button("Compare results").click()
    assert column(friend, "Friend") == mine


@pytest.mark.only_on("server")
@pytest.mark.slow
def test_the_streak_goes_by_the_players_own_date_and_calm_mode_hides_it(sit):
    table = sit().deal()

    def solve(day, chosen=None):
        table.page.clock.set_fixed_time(datetime.datetime(2026, 3, day, 23, 50))
        table.menu("Daily deals")
        table.dialog.get_by_label("Puzzle", exact=True).check()
        date = datetime.date(2026, 3, chosen or day)
        table.dialog.get_by_role("button", name=f"March {date.day}, 2026").click()
        expect(table.title).to_contain_text(f"Daily puzzle, Mar {date.day}")
        for _ in range(3 + len(find(daily_puzzle(date)).line)):
            table.press("h")
        expect(table.panel).to_contain_text("That’s it")

    solve(3), solve(5), solve(6), solve(6, chosen=4)
    table.menu("Daily deals")
    expect(table.dialog).to_contain_text(re.compile(r"Day streak\s*2.*4 of 15"))
    expect(table.dialog.get_by_role("button", name="puzzle solved")).to_have_count(4)
    table.client.put("/api/settings", json={"calm": True}).raise_for_status()
    table.page.reload()
    expect(table.panel).to_contain_text("Skip")
    for item, text in (("Daily deals", "31"), ("Puzzles", "The course")):
        table.menu(item)
        expect(table.dialog).to_contain_text(text)
        expect(table.dialog).not_to_contain_text(re.compile("streak|goal|rating|Solved"))
        table.page.keyboard.press("Escape")


GAPS_BETWEEN_HEADINGS = """headings => {
  const boxes = headings.map((heading) => {
    const words = new Range();
    words.selectNodeContents(heading);
    return words.getBoundingClientRect();
  });
  return boxes.slice(1).map(({ left }, i) => left - boxes[i].right);
}"""


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_the_headings_stand_apart_with_two_friends_on_a_phone(sit):
    table = sit(PHONE)
    for result in ("104-3-250-3700-90-1", "104-2-240-500-100-1"):
        table.page.goto("about:blank")
        table.visit(f"/#/play/harp/{NUMBER}?result={result}")
        expect(table.panel).to_contain_text("A friend has played this deal")
    table.page.keyboard.press("d")
    table.menu("Give up")
    headings = table.dialog.get_by_role("columnheader")
    expect(table.dialog.get_by_role("row").last.get_by_role("cell")).to_have_count(4)
    for width, height in (PHONE, SMALL_PHONE):
        table.page.set_viewport_size({"width": width, "height": height})
        # The table is drawn again when its accuracy comes, which may be in mid-measure.
        table.until(lambda: min(headings.evaluate_all(GAPS_BETWEEN_HEADINGS)) >= 12)
        results = table.until(table.dialog.get_by_role("table").bounding_box)
        assert results["x"] + results["width"] < width - 8


@pytest.mark.slow
def test_a_result_is_compared_with_the_chosen_rung(sit):
    table = sit(rung="2").resume("harp", NUMBER, ["draw"])
    table.menu("Give up")
    table.button("Result").click()
    rungs = advice.play_out(Game.deal("harp", NUMBER), ahead=2)
    assert rungs.moves != advice.play_out(Game.deal("harp", NUMBER)).moves
    assert column(table, "Apprentice")["Moves"] == str(len(rungs.moves))
