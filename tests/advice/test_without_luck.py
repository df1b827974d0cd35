"""In a game with no luck, advice rests on the solver, and claims only what it proves."""

import re

import pytest

from harp_solitaire import Game, Move, advice, solve
from harp_solitaire.advice.analysis.tutoring import remark
from harp_solitaire.advice.hints import hinting
from harp_solitaire.coach import endgame
from harp_solitaire.coach.planning.coaching import CurrentPlan
from harp_solitaire.coach.planning.plans import Plan
from harp_solitaire.engine.game import positions_of
from support.no_luck import LOSING, ONE_WAY
from support.peeking import forget_plans
from support.players import played_by


def test_following_hints_wins_and_each_says_so():
    game = Game.deal("open-harp", 617)
    while (given := advice.hint(game)).move:
        assert (given.chance, given.rough) == (1, False)
        assert "face-down" not in given.reason
        assert not re.search(r"turn(s|ing)? over a card", given.reason)
        game.play(given.move)
    assert game.won


def test_a_losing_move_is_named_by_every_kind_of_advice():
    game = Game(ONE_WAY)
    chances = {str(option.move): option.chance for option in advice.options(game)}
    assert chances[LOSING] == 0 and chances[str(advice.hint(game).move)] == 1
    game.play(LOSING)
    given, analysis = advice.hint(game), advice.analyse(game)
    assert (given.move, given.chance) == (None, 0) and "certain" in given.reason
    assert (analysis.chances, analysis.costs, analysis.accuracy) == ((1, 0), (1,), None)
    assert analysis.story == "Move 1 lost the game. That is certain."
    assert analysis.moments == (remark(game, 1).mistake,)
    assert solve(ONE_WAY.after(analysis.moments[0].better[0])).verdict == "winnable"


def test_a_certain_hint_leaves_a_plan_that_was_made_before_the_proof(monkeypatch):
    guess = CurrentPlan(ONE_WAY.view, "quick", Plan((Move.parse(LOSING),), (ONE_WAY,), (), 0), 0)
    monkeypatch.setattr(hinting, "plan_under_way", lambda *given, **more: guess)
    given = advice.hint(ONE_WAY)
    assert given.chance == 1
    assert solve(ONE_WAY.after(given.move)).verdict == "winnable"


def test_where_nothing_is_proven_no_move_is_blamed(monkeypatch):
    monkeypatch.setattr(endgame, "_NODES_WITHOUT_LUCK", 0)
    game = Game.deal("open-harp", 617)
    game.play("draw")
    try:
        forget_plans()
        analysis = advice.analyse(game)
        assert (analysis.chances, analysis.costs, analysis.moments) == ((None, None), (None,), ())
        assert "there may have been one" in analysis.story
    finally:
        forget_plans()


@pytest.mark.slow
def test_each_figure_in_a_learners_games_is_true():
    compared = 0
    for number in range(1, 5):
        game = played_by("strategies", "open-harp", number)
        analysis, positions = advice.analyse(game), positions_of(game)
        for chance, position in [*zip(analysis.chances, positions, strict=True)][::12]:
            verdict = solve(position, nodes=100_000).verdict
            if chance is not None and verdict != "unknown":
                assert chance == (verdict == "winnable")
                compared += 1
        assert all(analysis.costs[moment.at] == 1 for moment in analysis.moments)
    assert compared > 40
