"""A review's report card leads to each miss, on the cards."""

import pytest
from playwright.sync_api import expect

from harp_solitaire.advice.teaching.report_card import report_card
from support.browser import violations_in_every_theme
from support.figures import whole_review
from support.players import played_by, up_to
from support.table import SMALL_PHONE, face_up

pytestmark = [pytest.mark.usefixtures("warm"), pytest.mark.slow]


@pytest.mark.parametrize(
    ("habit", "name", "words"),
    [
        ("wait", "Let cards go by", "Better to have left it where it was."),
        ("kings", "Build on kings", "You could first have played"),
    ],
)
def test_the_habit_to_work_on_comes_first_and_its_misses_are_shown_in_turn(sit, habit, name, words):
    games = (played_by(f"without {habit}", "harp", number, most=55) for number in range(1, 30))
    game, count = next(
        (game, each) for game in games for each in report_card(game) if each.missed > 1
    )
    assert count.habit == habit
    table = sit(SMALL_PHONE).load(game)
    table.menu("Review")
    whole_review(table)
    expect(table.panel).to_contain_text(f"Work on: {name}.")
    table.button("Report card").click()
    first = table.dialog.get_by_role("listitem").first
    expect(first).to_contain_text(f"Work on this: it costs you most{name}")
    expect(first).to_contain_text(f"Followed {count.kept}, missed {count.missed}")
    assert violations_in_every_theme(table.page) == []
    first.get_by_role("button", name="Show me").click()
    for number, at in enumerate(count.at, 1):
        expect(table.panel).to_contain_text(f"{name} · miss {number} of {count.missed}")
        expect(table.panel).to_contain_text(words)
        table.until(lambda at=at: table.shown() == face_up(up_to(game, at).position))
        table.button("Next" if number < count.missed else "First miss").click()
    expect(table.panel).to_contain_text("miss 1 of")
    table.page.go_back()
    expect(table.button("Report card")).to_be_visible()
    expect(table.page.locator("#arrows *")).to_have_count(0)


def test_another_game_offers_no_report_card(table):
    table.load(played_by("greedy", "klondike", 1, most=10)).menu("Review")
    whole_review(table)
    expect(table.page.get_by_role("button", name="Report card")).to_have_count(0)
