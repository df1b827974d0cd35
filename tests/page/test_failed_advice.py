"""A request for advice that fails once is asked again, by the page or with a button."""

import datetime
import re

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game
from harp_solitaire.advice import daily_deal
from support.blunders import BEFORE, BETTER, NUMBER, PIN
from support.figures import stopped_move, tutors_chance
from support.positions import lay_out
from support.table import DESKTOP

pytestmark = [pytest.mark.usefixtures("warm"), pytest.mark.slow, pytest.mark.only_on("server")]


def fail_once(table, route):
    table.page.route(f"**/api/games/*/{route}", lambda request: request.abort(), times=1)


def test_the_tutor_asks_again_and_still_stops_the_move(sit):
    number, opening, mistake = stopped_move()
    table = sit(DESKTOP, tutor=True).resume("harp", number, opening)
    before = tutors_chance(table)
    fail_once(table, "tutor")
    with table.page.expect_event("requestfailed"):
        table.drag(mistake)
    expect(table.panel).to_contain_text("That move costs")
    assert tutors_chance(table) < before


def test_a_dead_end_is_named_though_the_first_request_fails(table):
    fail_once(table, "dead-end")
    columns = ("6S 5H", "6C", "9C", "9C", "9S", "9S", "JC", "JC", "JS")
    table.load(lay_out(*columns, waste="KD", rest="waste", pass_number=3))
    expect(table.panel).to_contain_text("No progress is possible")


def test_a_daily_result_gains_its_accuracy_though_the_first_request_fails(table):
    number = daily_deal(datetime.date(2026, 1, 2)).number
    # A game that is given up in its first pass has no accuracy.
    stock = Game.deal("harp", number).position.stock
    table.resume("harp", number, [*["draw"] * len(stock), "redeal"])
    fail_once(table, "result?review=true")
    table.menu("Give up")
    with table.page.expect_event("requestfailed"):
        table.button("Result").click()
    accuracy = table.dialog.get_by_role("row", name="Accuracy").get_by_role("cell").first
    expect(accuracy).to_have_text(re.compile(r"\d+"))
    expect(table.dialog.get_by_role("status")).to_be_empty()


def test_a_review_hindsight_and_a_try_each_offer_to_ask_again(sit):
    table = sit(DESKTOP).resume("harp", NUMBER, [*BEFORE, PIN, "draw"])
    for route in ("analysis", "review", "retry"):
        fail_once(table, route)
    table.menu("Give up")
    table.button("Where did I lose it?").click()
    table.button("Try again").click()
    expect(table.panel).to_contain_text("Accuracy")
    table.button("Review that sees all cards").click()
    expect(table.button("Review without peeks")).to_be_visible()
    table.button("Try again").click()
    expect(table.panel).to_contain_text("This review sees hidden cards")
    table.button("Review without peeks").click()
    table.button("Key moments").click()
    table.button("Try again").click()
    expect(table.panel).to_contain_text("Find something better")
    table.game.undo(), table.game.undo()
    table.drag(BETTER[0])
    table.button("Try again").click()
    expect(table.panel).to_contain_text("Nothing is lost so far")
