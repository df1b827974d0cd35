"""The report card counts a game's habits, and names the one to work on."""

import random

import pytest

from harp_solitaire import Game, advice
from harp_solitaire.advice.teaching.report_card import habit_to_work_on, report_card
from harp_solitaire.engine.position_queries import on_any_foundation
from harp_solitaire.habits.ways import HABITS
from support.peeking import forget_plans, with_another_past
from support.players import played_by, up_to


def misses(game):
    return {each.habit: each.missed for each in report_card(game)}


@pytest.mark.parametrize("habit", ["wait", "send-up", "kings", "fetch"])
@pytest.mark.slow
def test_it_names_the_habit_that_a_player_lacks(habit):
    cards = [misses(played_by(f"without {habit}", "harp", n, most=170)) for n in (1, 2, 3, 4)]
    assert habit_to_work_on(cards) == habit


def test_the_coach_misses_nothing_though_it_breaks_the_lessons():
    card = report_card(advice.play_out(Game.deal("harp", 1)))
    assert [each.habit for each in card] == [*HABITS]
    assert not any(each.missed for each in card)
    assert all(each.kept for each in card[:3])


@pytest.mark.parametrize(
    ("player", "name"), [("greedy", "harp-strict"), ("random", "harp"), ("without kings", "harp")]
)
def test_a_miss_is_not_the_coachs_move_and_what_it_offers_can_be_played(player, name):
    whole, checked = played_by(player, name, 2, most=120), 0
    for each in report_card(whole):
        assert each.missed == len(each.at) == len(each.instead)
        for at, instead in zip(each.at, each.instead, strict=True):
            game, played = up_to(whole, at), whole.moves[at]
            assert on_any_foundation(advice.coach_move(game)) != on_any_foundation(played)
            assert instead or played.card
            assert not (instead and played.card) or instead[-1][:2] == played[:2]
            unseen = game.view.unseen
            for move in instead:
                assert game.view.unseen == unseen
                game.play(move)
            checked += 1
    assert checked


def test_an_ace_that_was_built_should_have_gone_up():
    whole = played_by("greedy", "harp", 11, most=12)
    wait = report_card(whole)[0]
    assert [*map(str, wait.instead[wait.at.index(11)])] == ["AD:w-f"]


def test_it_does_not_depend_on_unseen_cards():
    game = played_by("greedy", "harp", 3, most=80)
    card = report_card(game)
    forget_plans()
    assert report_card(with_another_past(game, random.Random(1))) == card
    assert any(each.missed for each in card)


def test_an_analysis_has_it_and_its_story_gives_no_praise():
    found = advice.analyse(played_by("without wait", "harp", 1, most=50))
    assert (found.work_on, found.to_json()["work_on"]) == ("wait", "wait")
    assert found.to_json()["habits"][0].keys() == {"habit", "kept", "missed", "at", "instead"}
    assert "there is a habit to work on" in found.story


@pytest.mark.parametrize(("name", "rules"), [("klondike", None), ("harp", {"passes": 1})])
def test_other_rules_have_none(name, rules):
    found = advice.analyse(played_by("greedy", name, 1, rules, most=10))
    assert (found.habits, found.work_on) == ((), None)
