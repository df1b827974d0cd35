"""Each way of meeting a puzzle scores what docs/puzzles.md says."""

import random

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game
from harp_solitaire.advice.puzzles.collection import entries, find
from support.table import DESKTOP, Table, face_up

pytestmark = [pytest.mark.slow, pytest.mark.only_on("server")]


def begin(table, number, wrongly=False):
    puzzle = find(number)
    table.game = Game(puzzle.position.view.sample(random.Random(1)))
    table.until(lambda: table.shown() == face_up(puzzle.position))
    for move in puzzle.other[:1] if wrongly else puzzle.line:
        table.drag(move)
    if not wrongly:
        expect(table.panel).to_contain_text("Solved.")


def visit(table, number, wrongly=False):
    table.page.goto("about:blank")
    table.page.goto(f"./#/puzzle/{number}")
    begin(table, number, wrongly)


def has_scored(table, number, score, solved):
    """Elo's formula, for a first puzzle."""
    expected = 1 / (1 + 10 ** ((entries()[number].rating - 900) / 400))
    table.until(lambda: table.client.get("/api/puzzles").json()["solved"] == solved)
    assert table.client.get("/api/puzzles").json()["rating"] == round(
        900 + 1000 / 6 * (score - expected)
    )


@pytest.mark.parametrize(("number", "to_the_end"), [("643", True), ("616", False)])
def test_a_puzzle_skipped_after_a_wrong_move_scores_0_though_it_is_solved_later(
    sit, number, to_the_end
):
    table = sit(DESKTOP, tutorial_done=True)
    visit(table, number, wrongly=True)
    if to_the_end:
        table.drag(next(move for move in table.game.legal_moves() if move.card))
        expect(table.panel).to_contain_text("no card has turned")
    table.button("Skip").click()
    expect(table.title).not_to_contain_text(number)
    has_scored(table, number, 0, solved=0)
    visit(table, number)
    has_scored(table, number, 0, solved=1)


def test_a_reload_after_a_wrong_move_costs_what_an_undo_does(sit):
    table = sit(DESKTOP, tutorial_done=True)
    visit(table, "616", wrongly=True)
    table.page.reload()
    begin(table, "616")
    has_scored(table, "616", 0.5, solved=1)


def test_closing_the_tab_after_a_wrong_move_gives_the_puzzle_up(sit):
    table = sit(DESKTOP, tutorial_done=True)
    visit(table, "616", wrongly=True)
    table.page.goto("about:blank")
    again = Table(table.page.context.new_page(), table.client)
    visit(again, "616")
    has_scored(again, "616", 0, solved=1)
