import hashlib
import runpy
import sys

import numpy as np
import pytest

from harp_solitaire import GAMES, rules_for
from harp_solitaire.coach.checkpoints import network_name
from harp_solitaire.coach.features import ROWS
from harp_solitaire.coach.levels import Limits
from harp_solitaire.coach.network import HIDDEN_UNITS
from harp_solitaire.coach.training import curriculum
from harp_solitaire.coach.training.curriculum import CURRICULA, Stage, Trainer
from harp_solitaire.coach.training.td_learning import _transform


def test_the_gradient_of_the_coefficients_uses_the_true_transpose():
    one, other = np.random.default_rng(1).standard_normal((2, ROWS, HIDDEN_UNITS), np.float32)
    there = np.vdot(_transform(one, transpose=False).astype(float), other)
    transpose = np.vdot(one, _transform(other, transpose=True).astype(float))
    assert abs(there - transpose) < 1e-3 * abs(there)


@pytest.mark.slow
def test_a_beginner_learns_and_learns_the_same_everywhere():
    trainer = Trainer()
    stage = Stage(
        ("klondike",), 6, Limits(2, 1, 2, 40, 2), steps=25, td_lambda=0.95, replay_window=200
    )
    rounds = [sum(wins) for wins in trainer.train(stage)]
    assert rounds[-1] > rounds[0] + 5
    # If this changes, so do the search or the arithmetic: train and measure again.
    digest = hashlib.sha256(trainer.learner.network.astype("<i2").tobytes()).hexdigest()[:16]
    assert digest == "1a3a6375dc784dbe"


def test_every_network_has_a_curriculum():
    assert {network_name(rules_for(game)) for game in GAMES} == set(CURRICULA)


def test_the_program_writes_each_network_where_it_is_told(tmp_path, monkeypatch):
    brief = (Stage(("klondike",), 1, Limits(1, 1, 1, 20, 1), steps=1),)
    monkeypatch.setattr(curriculum, "CURRICULA", {curriculum.BASE: brief, "klondike": brief})
    monkeypatch.setattr(sys, "argv", ["training", "--out", str(tmp_path / "new")])
    runpy.run_module("harp_solitaire.coach.training", run_name="__main__")
    for name in (curriculum.BASE, "klondike"):
        with np.load(tmp_path / "new" / f"{name}.npz") as stored:
            assert stored["weights"].shape == (ROWS, HIDDEN_UNITS) and stored["weights"].any()
