import hashlib

import numpy as np

from harp_solitaire import GAMES, rules_for
from harp_solitaire.coach.checkpoints import network_name
from harp_solitaire.coach.features import ROWS
from harp_solitaire.coach.levels import Effort
from harp_solitaire.coach.network import LANES
from harp_solitaire.coach.training.curriculum import COURSES, Lesson, Pupil
from harp_solitaire.coach.training.td_learning import _spread


def test_the_gradient_for_waves_is_the_transpose_of_the_spread():
    one, other = np.random.default_rng(1).standard_normal((2, ROWS, LANES), np.float32)
    there = np.vdot(_spread(one, back=False).astype(float), other)
    back = np.vdot(one, _spread(other, back=True).astype(float))
    assert abs(there - back) < 1e-3 * abs(there)


def test_a_beginner_learns_and_learns_the_same_everywhere():
    pupil = Pupil()
    lesson = Lesson(("klondike",), 6, Effort(2, 1, 2, 40, 2), steps=25, trust=0.95, recent=200)
    rounds = [sum(wins) for wins in pupil.take(lesson)]
    assert rounds[-1] > rounds[0] + 5
    # If this changes, so do the search or the arithmetic: train and measure again.
    digest = hashlib.sha256(pupil.learner.network.astype("<i2").tobytes()).hexdigest()[:16]
    assert digest == "1a3a6375dc784dbe"


def test_every_network_has_a_course():
    assert {network_name(rules_for(game)) for game in GAMES} == set(COURSES)
