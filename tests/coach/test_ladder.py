"""The rungs: the coach, seeing only so many moves ahead."""

import random
from itertools import pairwise

import pytest

from harp_solitaire import GAMES, Game, advice
from harp_solitaire.coach import endgame
from harp_solitaire.coach.checkpoints import network_for
from harp_solitaire.coach.driver import play
from harp_solitaire.coach.levels import RUNGS, limits_of
from harp_solitaire.coach.search import PV
from harp_solitaire.deals.win_rates import measured
from harp_solitaire.engine.game import positions_of
from support.peeking import forget_plans, with_another_past
from support.players import up_to


@pytest.mark.parametrize("ahead", [1, 2, 4])
def test_no_line_is_longer_than_the_rung_sees(ahead):
    positions, lengths = positions_of(advice.play_out(Game.deal("harp", 1), ahead=4)), set()
    for position in positions[:-1:3]:
        work = play(position.view, network_for(position.rules), limits_of(ahead), plans=1).work
        lengths.add([*work[PV : PV + 64]].index(0))
    assert max(lengths) == ahead


@pytest.mark.parametrize("name", GAMES)
def test_a_rung_ends_every_game_without_a_loop_or_the_solver(name, monkeypatch):
    forget_plans()
    for use in ("solved", "step", "quick_win"):
        monkeypatch.delattr(endgame, use)
    positions = positions_of(advice.play_out(Game.deal(name, 2), ahead=3))
    assert len(set(positions)) == len(positions) > 10


@pytest.mark.slow
def test_its_hints_are_its_moves_and_do_not_peek_but_give_the_usual_chance():
    whole, differed = advice.play_out(Game.deal("harp", 4), ahead=2), 0
    for count in range(0, 100, 9):
        game = up_to(whole, count)
        given, usual = advice.hint(game, ahead=2), advice.hint(game)
        assert given.move == advice.coach_move(game, ahead=2) == whole.moves[count]
        assert given.chance == usual.chance
        differed += given.plan != usual.plan
        forget_plans()
        assert advice.hint(with_another_past(game, random.Random(count)), ahead=2) == given
    assert differed


def test_a_rung_that_stops_does_not_call_the_game_lost():
    games = (advice.play_out(Game.deal("harp", number), ahead=1) for number in range(1, 20))
    stopped = next(game for game in games if not game.won and not advice.dead_end(game))
    given = advice.hint(stopped, ahead=1)
    assert (given.move, given.dead_end) == (None, False)
    assert given.reason == "Looking 1 move ahead shows no way forward. Looking further might."


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"ahead": 0}, ValueError, "from 1 to 63"),
        ({"ahead": 64}, ValueError, "from 1 to 63"),
        ({"ahead": "3"}, TypeError, "a whole number"),
        ({"ahead": True}, TypeError, "a whole number"),
        ({"ahead": 3, "level": "strong"}, ValueError, "not both"),
        ({"level": 3}, ValueError, "quick or strong"),
    ],
)
def test_a_bad_rung_is_refused(arguments, error, words):
    for ask in (advice.hint, advice.play_out, advice.coach_move):
        with pytest.raises(error, match=words):
            ask(Game.deal("harp", 1), **arguments)


@pytest.mark.parametrize("name", ["harp", "harp-strict"])
def test_each_measured_rung_wins_more_than_the_one_below(name):
    rates = measured(name)
    climb = [*(rates.ladder[str(ahead)] for ahead in RUNGS), rates.coach_rate]
    assert all(lower < higher for lower, higher in pairwise(climb))
