import random
from collections import Counter

import pytest

from harp_solitaire import GAMES, Game, read_position


@pytest.mark.parametrize("name", GAMES)
def test_a_sample_is_a_whole_position_that_looks_the_same(name):
    rng, game = random.Random(1), Game.deal(name, 1)
    for _ in range(60):
        sample = game.view.sample(rng)
        assert sample.view == game.view
        assert read_position(sample.to_json()) == sample
        if moves := game.legal_moves():
            game.play(rng.choice(moves))


def test_each_unseen_card_is_as_likely_in_a_place_as_any_other():
    rng, view = random.Random(1), Game.deal("klondike", 1).view
    tops = Counter(view.sample(rng).stock[0] for _ in range(100 * len(view.unseen)))
    assert tops.keys() == set(view.unseen)
    assert 60 < min(tops.values()) <= max(tops.values()) < 140
