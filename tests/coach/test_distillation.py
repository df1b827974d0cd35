import hashlib

import numpy as np
import pytest

from harp_solitaire import rules_for
from harp_solitaire.coach.checkpoints import BASE, FOLDER, network_for
from harp_solitaire.coach.driver import MAX_PLANS
from harp_solitaire.coach.network import HIDDEN_UNITS
from harp_solitaire.coach.training import distillation
from harp_solitaire.coach.training.distillation import (
    Comparison,
    Leaf,
    as_record,
    comparisons_in,
    fine_tuned,
    played,
    searched_game,
)
from harp_solitaire.coach.training.gradients import SPARE_ROWS, add_gradient
from harp_solitaire.coach.training.learner import unquantised


@pytest.fixture(scope="module")
def base():
    with np.load(FOLDER / f"{BASE}.npz") as stored:
        return stored["weights"]


def chances(network, comparisons):
    """The network's, for each leaf in turn."""
    trail, _, result, luck = as_record(comparisons)
    weights, values = unquantised(network), np.empty(1 + MAX_PLANS)
    scratch = np.empty((SPARE_ROWS + MAX_PLANS, HIDDEN_UNITS), np.float32)
    add_gradient(np.zeros_like(weights), weights, scratch, values, trail, luck, 0, result, 1.0)
    return values[1 : 1 + len(luck)]


def test_a_candidate_that_dropped_out_is_compared_on_the_samples_that_it_had():
    stayed, dropped = Leaf([], 0.0, [0.9, 0.9, 0.1, 0.1]), Leaf([], 0.0, [0.7, 0.7])
    assert Comparison(False, [stayed, dropped]).targets == pytest.approx([0.6, 0.4])
    logits = Comparison(True, [stayed._replace(value=1.0), dropped]).targets
    assert np.log(logits / (1 - logits)) == pytest.approx([0.6, 0.4])


@pytest.mark.slow
def test_the_teacher_plays_the_games_and_none_is_played_twice(base, tmp_path):
    shipped = network_for(rules_for("harp")).view(np.int16).reshape(base.shape)
    here = searched_game(2).leaves
    assert np.array_equal(played(searched_game, [2], shipped, tmp_path, 1)[0].leaves, here)
    (taught,) = played(searched_game, [2], base, tmp_path, 1)
    assert not np.array_equal(taught.leaves, here)

    written = {file: file.stat().st_mtime_ns for file in tmp_path.rglob("*.pickle")}
    _, again = played(searched_game, [1, 2], base, tmp_path, 1)
    assert np.array_equal(again.leaves, taught.leaves)
    assert [file.stat().st_mtime_ns == then for file, then in written.items()] == [True, True]


@pytest.mark.slow
def test_the_network_learns_what_the_rollouts_found_the_same_everywhere(
    base, tmp_path, monkeypatch
):
    (found,) = played(comparisons_in, distillation.RACED[:1], base, tmp_path, 1)
    assert {each.stock_unseen for each in found} == {True, False}
    # If these change, training no longer gives the shipped network.
    rollouts = sum(len(leaf.scores) for each in found for leaf in each.leaves)
    assert (len(found), rollouts) == (68, 6562)
    values = np.array([leaf.value for each in found for leaf in each.leaves])
    assert chances(base, found) == pytest.approx(1 / (1 + np.exp(-values)), abs=0.01)

    monkeypatch.setattr(distillation, "STEPS", 100)
    tuned, targets = fine_tuned(base, [], found), np.concatenate([each.targets for each in found])
    before, after = (np.std(chances(network, found) - targets) for network in (base, tuned))
    assert after < 0.9 * before
    # If this changes, so do the strong level or the arithmetic: train and measure again.
    assert hashlib.sha256(tuned.astype("<i2").tobytes()).hexdigest()[:16] == "bc057dc66c4c1569"
