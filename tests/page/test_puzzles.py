"""Puzzles at the table: each kind, help, the course, mistakes, and what is kept."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game
from harp_solitaire.advice.puzzles.collection import close_choices, entries, find
from harp_solitaire.advice.puzzles.course import LESSONS
from support.blunders import BEFORE, BETTER, NUMBER, PIN
from support.browser import violations_in_every_theme
from support.figures import whole_review
from support.layout import covered_by
from support.puzzles import lesson, mistake, solved
from support.table import DESKTOP, SMALL_PHONE, face_up

pytestmark = pytest.mark.usefixtures("warm")


def sit_at(table, number):
    """Wait for a puzzle, and put the engine's copy at its start."""
    puzzle = find(number)
    start = puzzle.position
    table.game = Game(start if start.is_known else start.view.sample(random.Random(1)))
    table.until(lambda: table.shown() == face_up(puzzle.position))
    expect(table.page).to_have_url(re.compile(f"#/puzzle/{number}$"))
    return puzzle


def visit(table, number):
    table.page.goto(f"./#/puzzle/{number}")
    return sit_at(table, number)


def kept(table):
    return table.client.get("/api/export").json().get("progress", {}).get("puzzles", {})


def from_the_list(table, title):
    table.menu("Puzzles")
    table.dialog.get_by_role("button", name=title).click()
    return sit_at(table, lesson(title))


@pytest.mark.slow
def test_an_import_says_how_many_solved_puzzles_it_brought(table, tmp_path):
    table.resume("harp", 5, ["draw"])
    file = tmp_path / "export.json"
    export = table.client.get("/api/export").json()
    file.write_text(json.dumps(export | {"progress": solved("1", "2")}))
    table.menu("Your data")
    for said in ("Added 2 solved puzzles.", "Added 0 games."):
        table.dialog.locator("[type=file]").set_input_files(file)
        expect(table.dialog.get_by_role("status")).to_contain_text(said)


@pytest.mark.parametrize(("size", "way"), [(SMALL_PHONE, "tap"), (DESKTOP, "keys")])
@pytest.mark.slow
def test_one_of_each_kind_is_solved_and_the_players_game_is_as_it_was(sit, size, way):
    table = sit(size).resume("harp", 5, ["draw"])
    own, titles = table.game, ("Bring several back", "Before you build", "Unpack the waste")
    for title in titles:
        puzzle = from_the_list(table, title)
        table.page.keyboard.press("Enter")
        assert covered_by(table, '[data-panel="puzzle"]') == []
        for move in puzzle.line[: 1 if puzzle.kind == "choice" else None]:
            getattr(table, way)(move)
        expect(table.panel).to_contain_text("Solved.")
        expect(table.button("Next")).to_be_focused()
    assert len(table.page.locator('[data-in^="f"]').all()) == 104
    table.page.keyboard.press("Escape")
    table.game = own
    table.agrees()
    table.until(lambda: len(kept(table)) == 3)
    assert {(r["help"], r["solved"]) for r in kept(table).values()} == {("none", True)}
    assert len(table.client.get("/api/history").json()["games"]) == 1
    assert table.stored()["assists"] == {"hints": 0, "undos": 0, "peeks": 0}


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_wrong_tries_are_undone_and_help_comes_in_steps(sit):
    table = sit(DESKTOP, tutorial_done=True)
    number = lesson("Not up yet")
    puzzle = visit(table, number)
    table.page.keyboard.press("d")
    expect(table.note).to_contain_text("without drawing")
    table.drag(puzzle.other[0])
    for _ in puzzle.line[1:]:
        table.drag(next(move for move in table.game.legal_moves() if move.card))
    expect(table.panel).to_contain_text("no card has turned")
    assert violations_in_every_theme(table.page) == []
    table.button("Undo").click()
    expect(table.panel).not_to_contain_text("no card has turned")
    table.button("Redo").click()
    hinted = table.page.locator("[data-hinted]")
    table.button("Hint").click()
    expect(table.panel).to_contain_text(f"in column {puzzle.line[-1].source}")
    expect(hinted).to_have_attribute("data-in", puzzle.line[-1].source)
    table.press("h")
    sit_at(table, number)
    expect(hinted).to_have_attribute("data-card", puzzle.line[0].card)
    table.press("h")
    expect(table.page.locator("#arrows [data-step]")).to_have_count(len(puzzle.line))
    for _ in puzzle.line:
        table.press("h")
    expect(table.panel).to_contain_text(
        re.compile("That’s it.* That makes a place for the .* a card turns over")
    )
    table.until(lambda: kept(table)[number]["solved"])
    assert kept(table)[number]["help"] == "shown"
    table.page.reload()
    sit_at(table, number)
    table.button("Skip").click()
    sit_at(table, lesson("Bring cards back"))
    table.page.go_back()
    expect(table.title).to_contain_text("Deal")


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_another_line_to_the_goal_is_accepted_and_moves_the_rating(sit):
    table = sit(DESKTOP)
    visit(table, "9")
    for move in ("7D:f-5", "6C:6-5"):
        table.drag(move)
    expect(table.panel).to_contain_text("Solved your own way")
    expect(table.panel).to_contain_text(re.compile(r"your\srating\s(9[1-9]|10)\d"))


@pytest.mark.slow
@pytest.mark.only_on("server")
@pytest.mark.parametrize("answer", ["Build", "Wait"])
def test_either_answer_solves_a_choice_that_is_about_even(table, answer):
    number = min(close_choices())
    visit(table, number)
    table.button(answer).click()
    expect(table.panel).to_contain_text("Solved. Either choice will do.")
    assert table.until(lambda: kept(table).get(number))["help"] == "none"


@pytest.mark.slow
@pytest.mark.only_on("server")
@pytest.mark.parametrize("answer", ["Build", "Wait"])
def test_a_choice_names_the_habit_of_waiting_only_if_that_is_its_answer(table, answer):
    puzzles = ((number, find(number)) for number in entries())
    clear = ((n, each) for n, each in puzzles if each.kind == "choice" and not each.is_close)
    visit(table, next(n for n, each in clear if bool(each.line[0].card) == (answer == "Build")))
    table.button(answer).click()
    expect(table.panel).to_contain_text("Solved.")
    assert ("Let cards go by" in table.panel.inner_text()) == (answer == "Wait")


@pytest.mark.slow
def test_a_mistake_comes_back_until_it_is_solved_without_being_shown(sit):
    table = sit(DESKTOP).resume("harp", NUMBER, [*BEFORE, PIN, "draw"])
    table.menu("Give up")
    table.button("Where did I lose it?").click()
    whole_review(table)
    for shown in (True, False):
        table.menu("Puzzles")
        table.button("Mend a mistake").click()
        table.until(lambda: table.button("Skip").is_visible())
        sit_at(table, mistake())
        table.drag(PIN)
        expect(table.panel).to_contain_text("That is the move from the game")
        table.button("Start again").click()
        sit_at(table, mistake())
        for _ in range(2 * shown):
            table.press("h")
        for move in BETTER:
            table.drag(move)
        expect(table.panel).to_contain_text("come back" if shown else "Solved.")
    table.button("Next").click()
    expect(table.dialog).to_contain_text(re.compile(r"No other mistake.*Mistakes\s*0"))


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_the_menu_leads_to_the_course_and_a_puzzle_solved_offline_is_saved_later(table):
    table.visit("/").menu("Puzzles")
    table.button("Start the course").click()
    number = lesson("Make a place")
    puzzle = sit_at(table, number)
    table.page.context.set_offline(True)
    for move in puzzle.line:
        table.drag(move)
    expect(table.panel).to_contain_text("Solved.")
    table.page.goto("about:blank")
    assert kept(table) == {}
    table.page.context.set_offline(False)
    table.visit("/")
    assert table.until(lambda: kept(table))[number]["solved"]


@pytest.mark.only_on("server")
def test_a_link_that_is_cut_short_says_so(table):
    table.page.goto(f"./#/puzzle/{mistake()[:-9]}")
    expect(table.panel).to_contain_text("cut short")
    table.button("Go to the table").click()
    expect(table.panel).to_contain_text("Welcome to Harp")


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_after_the_last_lesson_the_list_says_how_the_course_stands(sit):
    table = sit(DESKTOP, tutorial_done=True)
    first, *others = LESSONS
    for lessons, said in ((others, "1 lesson is still"), ([first], "finished the course")):
        table.client.post("/api/progress", json=solved(*lessons)).raise_for_status()
        table.page.goto("about:blank")
        visit(table, others[-1])
        table.button("Skip").click()
        expect(table.dialog).to_contain_text(said)
