import pytest

from harp_solitaire import GAMES, Game, rules_for, solve
from harp_solitaire.deals.gentle import mining
from harp_solitaire.deals.gentle.collection import gentle_deals
from support.players import played_by


@pytest.mark.parametrize("game", GAMES)
def test_every_gentle_deal_can_be_won(game):
    numbers = gentle_deals(GAMES[game].rules)
    assert len({*numbers}) == len(numbers) >= 20
    assert {solve(Game.deal(game, n), nodes=400_000).verdict for n in numbers} == {"winnable"}


def test_house_rules_have_none():
    assert gentle_deals(rules_for("harp", {"passes": 1})) == ()


@pytest.mark.slow
def test_a_rule_player_that_had_no_part_in_choosing_them_wins_half():
    numbers = gentle_deals(GAMES["harp"].rules)
    assert sum(played_by("strategies", "harp", n).won for n in numbers) >= len(numbers) / 2


def test_the_panel_ranks_a_gentle_deal_above_ordinary_ones():
    rules = GAMES["harp"].rules
    gentle = gentle_deals(rules)[0]
    assert mining.ranked(rules, [*range(1, 64), gentle]) == [gentle]
