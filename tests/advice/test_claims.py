"""Every sentence of advice holds. `benchmarks/advice_claims.py` checks many more games."""

from dataclasses import replace

import pytest

from harp_solitaire import DRAW, Game, Move
from harp_solitaire.advice import hint, play_out
from harp_solitaire.coach import driver
from harp_solitaire.coach.planning import plans
from support.advised import coach_hints, review_reason, tally, winning_hints
from support.claims import Said, judge
from support.positions import lay_out


@pytest.mark.parametrize(
    ("name", "number"),
    [*(("harp", n) for n in (2, 4, 5, 137)), ("harp-strict", 140), ("canfield", 2)],
)
def test_the_coachs_hints_are_true(name, number):
    kinds, faults = tally(coach_hints(Game.deal(name, number)))
    assert not faults
    assert kinds.total() > 20


@pytest.mark.slow
def test_what_hints_say_of_a_face_up_game_is_true():
    kinds, faults = tally(coach_hints(Game.deal("open-gargantua", 1)))
    assert not faults
    assert kinds["uncovers"] > 10 and kinds["on the way to uncovering"] > 0


@pytest.mark.slow
def test_the_strong_coachs_hints_are_true():
    kinds, faults = tally(coach_hints(Game.deal("harp", 7), "strong"))
    assert not faults
    assert kinds.total() > 200


def test_the_solvers_hints_and_a_reviews_reason_are_true():
    spoiled = Game.deal("klondike", 1, {"passes": 1})
    while spoiled.position.stock:
        spoiled.play(DRAW)
    for heard in (winning_hints(Game.deal("klondike", 1).start), review_reason(spoiled, 60)):
        kinds, faults = tally(heard)
        assert kinds and not faults


TABLE = lay_out("2C 3C | 7S", "9D", "8C", "TS", stock="2D 8S", waste="6H", pass_number=2)
DRAWS = "draw draw 8S:w-2"
COMES = "Draw. The 8♠ comes in 2 draws, and can go to column 2."
PINS = "The 6♥ fits column 1, but would pin the 7♠ over 2 face-down cards."


def said(line, reason, aside=None):
    return Said(TABLE, [Move.parse(move) for move in line.split()], reason, aside)


def faults_in(heard):
    return [kind for kind, holds in judge(heard) if not holds]


def test_a_true_sentence_passes():
    assert [holds for _, holds in judge(said(DRAWS, COMES, PINS))] == [True] * 3


@pytest.mark.parametrize(
    ("heard", "fault"),
    [
        (said(DRAWS, COMES.replace("2 draws", "3 draws")), "comes in so many draws"),
        (said(DRAWS, COMES.replace("column 2", "column 4")), "comes in so many draws"),
        (said(DRAWS, COMES, PINS.replace("over 2", "over 3")), "would pin"),
        (said(DRAWS, COMES, PINS.replace("7♠", "7♣")), "would pin"),
        (said(DRAWS, COMES, "The 9♦ could go up, but a black 8 may need it to build on."), "may"),
        (said(DRAWS, COMES, "Trust me."), "cannot be read"),
        (said(DRAWS, ""), "cannot be read"),
        (said(DRAWS, "Draw. No card on the table can move."), "no card can move"),
        (said("8C:3-2", "Put the 8♣ on column 2."), "no reason"),
        (said("8C:3-2", "Move the 8♣ to column 2. That uncovers the 3♣ in column 1."), "uncovers"),
        (said("8C:3-2", "Move the 8♣ to column 4. That empties column 3."), "moves to"),
        (
            said("8C:3-2", "Move the 8♣ to column 2. That turns over a card in column 3."),
            "turns a card",
        ),
        (said("8C:3-2", "Put the 8♣ on column 2. That empties column 4."), "empties"),
        (
            said(
                "9D:2-4 draw draw 8S:w-4",
                "Put the 9♦ on column 4. That helps you play the 8♠ when you draw it.",
            ),
            "so that it can be played",
        ),
        (replace(said(DRAWS, COMES), then=said("8C:3-2", "")), "comes in so many draws"),
        (
            replace(
                said("8C:3-2", "Put the 8♣ on column 2. That empties column 3.", PINS),
                then=said("6H:w-1", ""),
            ),
            "would pin",
        ),
    ],
)
def test_a_planted_fault_is_caught(heard, fault):
    (found,) = faults_in(heard)
    assert found.startswith(fault)


def test_a_hint_searches_few_passes_however_long_the_draw_keeps_changing(monkeypatch):
    shown, search = [], driver.best_line

    def spy(view, limits):
        shown.append(len(view.rules.draw) - view.pass_number)
        return search(view, limits)

    monkeypatch.setattr(driver, "best_line", spy)
    game = Game.deal("klondike", 1, {"draw": [1, 10] * 49, "passes": 99})
    plans.cached_plan.cache_clear()
    assert hint(game).move
    assert len(shown) <= 5
    assert hint(play_out(game)).move is None
    assert max(shown) == 4
