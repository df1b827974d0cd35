import hashlib
import pickle
import runpy
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from harp_solitaire import GAMES, Game, rules_for
from harp_solitaire.coach.checkpoints import BASE, DISTILLED, network_for, network_name
from harp_solitaire.coach.driver import play_on
from harp_solitaire.coach.families import ROWS
from harp_solitaire.coach.levels import Limits
from harp_solitaire.coach.network import HIDDEN_UNITS
from harp_solitaire.coach.training import curriculum, distillation, self_play
from harp_solitaire.coach.training.curriculum import CURRICULA, Stage
from harp_solitaire.coach.training.learner import to_weights
from harp_solitaire.coach.training.trainer import Trainer
from harp_solitaire.kernel.packing import pack
from support.trails import positions_of

SHALLOW = Limits(2, 1, 2, 40, 2)
BRIEF = Stage(("klondike",), 2, Limits(1, 1, 1, 20, 1), (1e-3, 1e-4), steps=1)


def trained(trainer, stages, threads=1):
    """The mean result of each round that is left."""
    with ThreadPoolExecutor(threads) as pool:
        return [np.mean(results) for results in iter(lambda: trainer.next_round(stages, pool), [])]


def test_the_gradient_of_the_coefficients_uses_the_true_transpose():
    one, other = np.random.default_rng(1).standard_normal((2, ROWS, HIDDEN_UNITS), np.float32)
    there, back = one.copy(), other.copy()
    to_weights(there)
    to_weights(back, transpose=True)
    assert np.vdot(there.astype(float), other) == pytest.approx(
        np.vdot(one, back.astype(float)), 1e-3
    )


@pytest.mark.parametrize("name", ["harp", "harp-rush", "canfield"])
def test_a_trail_holds_the_leaves_of_the_coachs_own_game(name):
    """So measuring luck, which shuffles the unseen cards, also puts them back."""
    start = Game.deal(name, 5).start
    network, stage = network_for(start.rules), BRIEF._replace(limits=SHALLOW, learners=0)
    record = self_play.play(start.rules, 5, network, stage)
    plain = self_play.play(start.rules, 5, network, stage._replace(luck_samples=0))
    leaves = list(positions_of(record.leaves))
    assert leaves == list(positions_of(plain.leaves))
    episode = play_on(pack(start), True, network, SHALLOW, look=True)
    assert len(record.luck) == len(list(positions_of(record.roots))) == len(leaves) == episode.plans
    assert record.result == (episode.home == start.rules.pack_size)
    assert record.luck.any()


@pytest.mark.slow
def test_luck_evens_out_and_explains_some_of_the_results():
    rules, stage = rules_for("harp"), BRIEF._replace(limits=SHALLOW)
    games = [self_play.play(rules, number, network_for(rules), stage) for number in range(1, 301)]
    luck, results = np.array([(game.luck.sum(), game.result) for game in games]).T
    assert abs(luck.mean()) < 3 * luck.std() / len(luck) ** 0.5
    assert (results - luck).std() < 0.95 * results.std()


@pytest.mark.slow
def test_a_beginner_learns_and_learns_the_same_everywhere():
    trainer = Trainer()
    stage = Stage(("klondike",), 6, SHALLOW, (1e-3, 1e-3), 20, 0.95, 400, shaping=0.3)
    rounds = trained(trainer, [stage])
    assert rounds[-1] > rounds[0] + 0.05
    # If this changes, so do the search or the arithmetic: train and measure again.
    digest = hashlib.sha256(trainer.learner.network.astype("<i2").tobytes()).hexdigest()[:16]
    assert digest == "89c1a46a0a3615ff"


@pytest.mark.slow
def test_neither_a_checkpoint_nor_threads_change_the_weights():
    whole, first = Trainer(), Trainer()
    trained(whole, [BRIEF, BRIEF])
    trained(first, [BRIEF], threads=3)
    resumed = pickle.loads(pickle.dumps(first))
    assert len(trained(resumed, [BRIEF, BRIEF], threads=2)) == BRIEF.rounds
    assert np.array_equal(resumed.learner.average, whole.learner.average)
    assert not np.array_equal(first.learner.average, whole.learner.average)


def test_every_network_that_plays_is_trained():
    assert {network_name(rules_for(game)) for game in GAMES} == {*CURRICULA, DISTILLED} - {BASE}


@pytest.mark.slow
def test_the_program_writes_each_network_and_resumes(tmp_path, monkeypatch, capsys):
    def run(base):
        monkeypatch.setattr(curriculum, "CURRICULA", {BASE: base, "klondike": [BRIEF]})
        runpy.run_module("harp_solitaire.coach.training", run_name="__main__")
        lines = capsys.readouterr().out.splitlines()
        return [line.split(",")[0] for line in lines if "round" in line]

    for name, value in {"SEARCHED": [1], "RACED": [], "STEPS": 3}.items():
        monkeypatch.setattr(distillation, name, value)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["training", "--out", "new"])
    assert run([BRIEF]) == ["base: round 2 of 2", "klondike: round 2 of 2"]
    assert run([BRIEF]) == []
    assert run([BRIEF, BRIEF]) == ["base: round 4 of 4", "klondike: round 2 of 2"]
    for name in (BASE, "klondike", DISTILLED):
        with np.load(tmp_path / "new" / f"{name}.npz") as stored:
            assert stored["weights"].shape == (ROWS, HIDDEN_UNITS) and stored["weights"].any()
