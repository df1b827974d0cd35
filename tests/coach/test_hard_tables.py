"""With the stock known, the coach looks harder where its first search finds little.

In each of these learners' games a win lay a few moves on, along a line that one search misses.
"""

import random

import pytest

from harp_solitaire import Game, advice
from harp_solitaire.coach.levels import searches_widely
from harp_solitaire.coach.planning import known_stock
from harp_solitaire.coach.planning.coaching import next_plan, plan_under_way
from harp_solitaire.engine.game import positions_of
from harp_solitaire.engine.position_queries import shows_a_card
from support.peeking import forget_plans, with_another_past
from support.players import learners_games, up_to


def learners_game(deal):
    return next(learners_games("harp", first=deal))


@pytest.mark.parametrize(("deal", "at", "later"), [(56, 196, 197), (82, 204, 207), (70, 169, 170)])
def test_the_chance_does_not_leap_when_the_player_gets_nearer_to_a_win(deal, at, later):
    whole = learners_game(deal)
    positions = positions_of(whole)
    assert not any(map(shows_a_card, positions[at:later], positions[at + 1 :]))
    before, after = (advice.hint(up_to(whole, count)).chance for count in (at, later))
    assert after > 0.5 and after - before <= 0.15


def test_it_tries_wider_beams_before_it_gives_up_and_does_not_peek():
    game = up_to(learners_game(84), 163)
    seen, other = advice.hint(game), with_another_past(game, random.Random(1))
    forget_plans()
    assert other.position != game.position
    assert advice.hint(other) == seen
    assert seen.chance > 0.2


def test_it_searches_widely_only_in_the_two_harps_with_the_stock_known_and_not_on_a_rung():
    def drawn(name, rules=None):
        game = Game.deal(name, 1, rules)
        while game.position.stock:
            game.play("draw")
        return game.view

    assert searches_widely(drawn("harp"), "quick") and searches_widely(drawn("harp"), "strong")
    assert searches_widely(drawn("harp-strict"), "quick")
    assert not searches_widely(Game.deal("harp", 1).view, "quick")
    assert not searches_widely(drawn("harp"), 10)
    assert not searches_widely(drawn("harp", {"passes": 2}), "quick")
    assert not searches_widely(drawn("steps"), "quick")


def test_once_it_has_given_up_it_only_takes_a_quick_look_after_each_move():
    game = advice.play_out(Game.deal("harp", 3), ahead=2)
    forget_plans()
    asked_once = plan_under_way(up_to(game, len(game.moves) - 1))
    assert known_stock.gives_up(asked_once.plan)
    assert known_stock.line_if_still_stuck.cache_info().misses >= 10
    assert known_stock.cached_field.cache_info().misses <= 6

    # A review reaches each plan from the one before, and must agree with Hint.
    first = len(game.moves) - 70
    current = plan_under_way(up_to(game, first))
    for at, position in enumerate(positions_of(game)[first + 1 : -1], first + 1):
        current = next_plan(current, position.view, None)
        assert current == plan_under_way(up_to(game, at))


def test_a_quick_look_does_not_call_a_table_stuck_if_there_is_a_way_on():
    assert known_stock.line_if_still_stuck(up_to(learners_game(82), 207).view) is None
