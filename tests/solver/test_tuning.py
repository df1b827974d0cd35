"""The tuner, and the weights that it writes."""

import json
import subprocess
import sys

import pytest

from harp_solitaire import GAMES, rules_for
from harp_solitaire.solver import tuning
from harp_solitaire.solver.terms import TERMS
from harp_solitaire.solver.tuning import RECIPES, Recipe, tune
from harp_solitaire.solver.weights import TANGLED, tuned, weights_for


def test_tuning_moves_the_weights_and_repeats():
    for name in ("klondike-3", TANGLED):
        first, second = (tune(name, Recipe(width=2, rounds=2, trials=20)) for _ in range(2))
        assert first.tolist() == second.tolist() != [term.initial for term in TERMS]


def test_every_set_of_weights_has_its_recipe():
    assert tuned().keys() == RECIPES.keys()


def test_a_game_takes_its_own_weights_or_the_nearest():
    for game in GAMES.keys() & RECIPES.keys():
        assert weights_for(rules_for(game)) is tuned()[game]
    assert weights_for(rules_for("harp", {"runs": "none"})) is tuned()["harp-strict"]
    assert weights_for(rules_for("canfield", {"draw": 1})) is tuned()["canfield"]


def test_the_program_tunes_the_sets_that_it_is_given(tmp_path, monkeypatch):
    file = tmp_path / "weights.json"
    file.write_bytes(tuning.WEIGHTS_FILE.read_bytes())
    before = json.loads(file.read_text())
    monkeypatch.setattr(tuning, "WEIGHTS_FILE", file)
    monkeypatch.setitem(RECIPES, "canfield", Recipe(width=2, rounds=1, trials=10))
    tuning.main(["canfield"])
    after = json.loads(file.read_text())
    assert [name for name in before if before[name] != after[name]] == ["canfield"]
    assert after["canfield"].keys() == before["canfield"].keys()


@pytest.mark.slow
def test_the_program_names_a_set_that_it_does_not_know():
    command = [sys.executable, "-m", "harp_solitaire.solver.tuning", "chess"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1 and "no recipe for chess" in done.stderr
