"""A player's level, from the library."""

import random
import threading
from functools import cache

import pytest

from harp_solitaire import Game, advice
from harp_solitaire.advice.teaching.regression import features_of, predicted
from harp_solitaire.advice.teaching.regret import stretches
from harp_solitaire.deals.win_rates import measured
from support.learners import played_as
from support.peeking import forget_plans, with_another_past
from support.players import played_by, up_to


@cache
def level_by(player, games=20):
    played = [played_as(player, "harp", number) for number in range(1, games + 1)]
    share, interval = predicted([features_of(g.won, [*stretches(g)]) for g in played], "harp")
    return share, interval, sum(game.won for game in played)


@pytest.mark.slow
@pytest.mark.parametrize(("player", "rate"), [("greedy", 0.001), ("habits", 0.4), ("10", 0.76)])
def test_a_known_players_rate_is_inside_the_interval(player, rate):
    _, (low, high), _ = level_by(player)
    assert low <= rate <= high and high - low < 0.29


def test_it_tells_apart_two_players_who_have_won_nothing():
    def losses(player):
        games = (played_as(player, "harp", number) for number in range(1, 20))
        lost = [next(game for game in games if not game.won) for _ in range(4)]
        return predicted([features_of(False, [*stretches(game)]) for game in lost], "harp")[0]

    assert losses("greedy") + 0.1 < losses("4")


def test_the_range_narrows_with_more_games():
    widths = [high - low for _, (low, high), _ in (level_by("3", n) for n in (1, 5))]
    assert widths[0] > widths[1] + 0.1


def test_with_few_games_a_rung_must_be_matched_by_the_ranges_low_end():
    found = advice.level([played_as("10", "harp", 1)])
    rates = {int(rung): rate for rung, rate in measured("harp").ladder.items()}
    above = min(rate for rung, rate in rates.items() if rung > (found.rung or 0))
    assert found.interval[0] < above < found.level


def test_it_adds_up_the_report_cards_and_never_peeks():
    games = [played_by("without wait", "harp", number, most=45) for number in (1, 2)]
    found = advice.level(games)
    assert (found.games, found.won, found.work_on, found.rung) == (2, 0, "wait", None)
    missed = sum(advice.analyse(game, moments=False).habits[0].missed for game in games)
    assert (found.habits[0].habit, found.habits[0].missed) == ("wait", missed)
    assert found.interval[0] <= found.level <= found.interval[1]
    forget_plans()
    assert advice.level(with_another_past(game, random.Random(1)) for game in games) == found


def test_a_habit_that_has_been_mended_is_no_longer_named():
    games = [played_by(who, "harp", 1, most=45) for who in ("without wait", "habits", "habits")]
    assert [advice.level(games[:count]).work_on for count in (2, 3)] == ["wait", None]


def test_another_game_goes_by_its_last_twenty_results_alone():
    games = [played_by("habits", "klondike", number) for number in range(1, 31)]
    found, won = advice.level(games), sum(game.won for game in games[10:])
    assert (found.game, found.games, found.level, found.habits) == ("klondike", 20, won / 20, ())
    assert 0 < found.interval[0] < found.level < found.interval[1] < 1


def test_games_of_other_kinds_and_games_hardly_begun_are_left_out():
    harp, klondike = (played_by("greedy", name, 1, most=25) for name in ("harp", "klondike"))
    housed = played_by("greedy", "harp", 2, {"passes": 1}, most=25)
    mixed = [harp, housed, played_by("greedy", "harp", 3, most=19), klondike]
    assert advice.level(mixed) == advice.level([harp])
    assert advice.level(mixed, game="Klondike") == advice.level([klondike])
    empty = advice.level([Game.deal("harp", 1)])
    assert (empty.level, empty.interval, empty.games) == (None, None, 0)


def test_a_game_from_a_later_position_is_left_out():
    whole = played_as("4", "harp", 1)
    ending = Game(up_to(whole, len(whole.moves) - 30).position)
    for move in whole.moves[-30:]:
        ending.play(move)
    assert advice.level([ending, whole.position]).games == 0


def test_one_game_is_not_a_list_and_a_level_can_be_cancelled():
    game, cancel = played_by("greedy", "harp", 1, most=25), threading.Event()
    with pytest.raises(TypeError, match="a list of games"):
        advice.level(game)
    cancel.set()
    with pytest.raises(advice.CancelledError):
        advice.level([game], cancel=cancel)
