"""The shipped puzzles, held against the engine."""

import datetime
import hashlib
import random
import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harp_solitaire import DRAW, Game, solve
from harp_solitaire.advice import play_out
from harp_solitaire.advice.analysis.explanations import Theme
from harp_solitaire.advice.puzzles import mining
from harp_solitaire.advice.puzzles.collection import close_choices, daily_puzzle, entries, find
from harp_solitaire.advice.puzzles.course import LESSONS
from harp_solitaire.advice.puzzles.mining.choices import _puzzle_at
from harp_solitaire.advice.puzzles.puzzle import NoPuzzleError
from harp_solitaire.advice.puzzles.words import words_for
from harp_solitaire.engine.autoplay import finishing_moves, playing_out
from harp_solitaire.engine.cards import label
from harp_solitaire.engine.position_queries import positions_along
from support.puzzles import mistake, of_kind, turns_within


@pytest.fixture(scope="module")
def puzzles():
    return {number: find(number) for number in entries()}


def test_every_solution_meets_its_goal_however_the_unseen_cards_lie(puzzles):
    rng = random.Random(1)
    for number, puzzle in puzzles.items():
        assert str(puzzle) == entries()[number].text
        for start in (puzzle.position, puzzle.position.view.sample(rng)):
            game = Game(start)
            for move in puzzle.line:
                assert game.position.face_down == start.face_down, number
                game.play(move)
            if puzzle.kind == "win":
                assert not start.view.unseen
                assert not finishing_moves(start)
                for move in finishing_moves(game.position):
                    game.play(move)
                assert game.won, number
            else:
                assert sum(game.position.face_down) == sum(start.face_down) - 1, number
        if puzzle.kind == "turn":
            assert all(move.card for move in puzzle.line)


def test_a_choice_calls_one_answer_wrong_only_if_it_trails_by_more_than_the_noise(puzzles):
    for number in of_kind("choice"):
        (ahead, behind), words = puzzles[number].figures, words_for(puzzles[number])
        close = ahead - behind <= 10
        assert (number in close_choices(), not words.wrong, "Either" in words.why) == (close,) * 3
        assert f"{ahead}%" in words.why and f"{behind}%" in words.why
    assert len(close_choices()) < len(of_kind("choice")) / 4
    assert not close_choices() & LESSONS.keys()


def test_there_are_enough_of_each_and_in_most_the_obvious_move_fails(puzzles):
    counts = Counter((puzzle.kind, puzzle.position.rules.game) for puzzle in puzzles.values())
    assert (len(counts), min(counts.values()) >= 25, counts.total() >= 1000) == (6, True, True)
    assert sum(bool(p.other and p.other[0].card) for p in puzzles.values()) > len(puzzles) / 2
    themes = Counter(theme for entry in entries().values() for theme in entry.themes)
    assert min(themes[theme] for theme in get_args(Theme)) >= 10


def test_no_shorter_line_turns_a_card_and_none_as_short_begins_with_the_obvious_move(puzzles):
    """benchmarks/puzzles.py does this for all of them."""
    for puzzle in (puzzles[number] for number in of_kind("turn")[::12]):
        start, moves = puzzle.position, len(puzzle.line)
        assert turns_within(start, moves)
        assert not turns_within(start, moves - 1)
        assert not any(turns_within(start.after(move), moves - 1) for move in puzzle.other)


def test_where_the_obvious_move_is_said_to_lose_it_does(puzzles):
    traps = [puzzles[number] for number in of_kind("win") if puzzles[number].other]
    assert {solve(p.position.after(p.other[0])).verdict for p in traps} == {"unwinnable"}


@pytest.mark.slow
def test_mining_a_deal_gives_the_same_lines_everywhere():
    """The lines follow the coach's play, so this changes with its signature."""
    lines = "\n".join(map(str, mining.mine(1)))
    assert " turn.harp." in lines
    assert hashlib.sha256(lines.encode()).hexdigest()[:16] == "7dfa2983f96f4c8a"


@pytest.mark.slow
def test_the_miner_finds_an_ending_that_its_line_wins():
    games = (play_out(Game.deal("harp", number)) for number in range(1, 30))
    puzzle, _ = next(found for game in games for found in mining.win_from_here(game))
    assert playing_out(positions_along(puzzle.position, puzzle.line)[-1])
    assert not playing_out(puzzle.position)


@pytest.mark.slow
def test_the_miner_finds_a_shipped_choice_again_from_its_position():
    shipped = find("1012")
    found, _ = _puzzle_at(shipped.position, shipped.line[0], shipped.other[0])
    assert (found.position, found.figures) == (shipped.position, shipped.figures)
    assert _puzzle_at(shipped.position, shipped.other[0], shipped.line[0]) is None


@pytest.mark.slow
def test_a_choice_states_the_chances_and_the_lines_that_hints_would():
    choices = [entries()[number] for number in of_kind("choice")]
    assert [*map(mining.restated, choices)] == choices


CARD = r"(?:other )?(\w+[♣♠♥♦])"


def test_each_purpose_that_a_why_gives_comes_true(puzzles):
    checked = Counter()
    for number, puzzle in puzzles.items():
        tables = positions_along(puzzle.table, puzzle.line)
        # For each card moved: what it lands on, and what lay on it at any time before.
        landed, freed = set(), set()
        for at, move in enumerate(puzzle.line):
            if move.card:
                card, table = label(move.card), tables[at]
                onto = table.pile(table.check(move).target)
                landed.add((card, label(onto[-1]) if onto else "space"))
                source = table.check(move).source
                size = len(table.pile(source))
                covers = (t.pile(source)[size:] for t in tables[:at])
                freed |= {(card, label(cover)) for cards in covers for cover in cards}
        for sentence in pairwise(words_for(puzzle).why.removesuffix(".").split(". ")):
            action, purpose = sentence
            moved = re.findall(CARD, re.split(" (?:go|come|leave)", action)[0])[-1:]
            if found := re.fullmatch(
                f"That (?:makes a place for|lets) the {CARD}( go up next)?", purpose
            ):
                assert (found[1], *moved) in landed, (number, sentence)
            elif found := re.fullmatch(f"That frees the {CARD} to take the {CARD}", purpose):
                assert (found[2], found[1]) in landed, (number, sentence)
            elif found := re.fullmatch(f"That empties a column for the {CARD}", purpose):
                assert (found[1], "space") in landed, (number, sentence)
            elif found := re.fullmatch(f"That frees the {CARD}", purpose):
                assert (found[1], *moved) in freed, (number, sentence)
            if found:
                checked[found.re] += 1
                checked["go up next"] += purpose.endswith("go up next")
                checked["makes a place"] += purpose.startswith("That makes a place")
    assert len(checked) == 6 and min(checked.values()) > 20


def test_the_course_has_every_kind_and_daily_puzzles_never_change(puzzles):
    assert {puzzles[number].kind for number in LESSONS} == {"turn", "win", "choice"}
    days = [datetime.date(2026, 12, 25) + datetime.timedelta(day) for day in range(365)]
    numbers = [*map(daily_puzzle, days)]
    assert (numbers[:3], len(set(numbers))) == (["727", "201", "698"], 365)
    assert daily_puzzle(datetime.date.min) in puzzles


@settings(max_examples=300)
@given(st.integers(0, 250), st.integers(0, 3), st.text("01aAbpwxrZ-.9", max_size=3))
def test_a_damaged_link_to_a_mistake_is_refused_or_can_be_shown(at, cut, put):
    text = mistake()
    at %= len(text)
    try:
        puzzle = find(text[:at] + put + text[at + cut :])
    except NoPuzzleError:
        return
    assert words_for(puzzle).why


def test_a_mended_mistake_is_never_called_the_move_of_the_player_who_mended_it():
    draw_instead = replace(find(mistake()), other=(DRAW,))
    for puzzle in (find(mistake()), draw_instead):
        why = words_for(puzzle).why
        assert not re.search(r"\byou", why, re.IGNORECASE)
        assert "The coach turns over a card in column 4." in why
        assert why.endswith(f"{puzzle.figures[0]} points more.")
    assert "After the mistake, the coach would" in words_for(draw_instead).why
