"""The tuner, and the weights that it writes."""

from harp_solitaire import GAMES, rules_for
from harp_solitaire.solver.terms import FEATURES
from harp_solitaire.solver.tuning import RECIPES, Recipe, tune
from harp_solitaire.solver.weights import TANGLED, tuned, weights_for


def test_tuning_moves_the_weights_and_repeats():
    for name in ("klondike-3", TANGLED):
        first, second = (tune(name, Recipe(width=2, rounds=2, trials=20)) for _ in range(2))
        assert first.tolist() == second.tolist() != [feature.guess for feature in FEATURES]


def test_every_set_of_weights_has_its_recipe():
    assert tuned().keys() == RECIPES.keys()


def test_a_game_takes_its_own_weights_or_the_nearest():
    for game in GAMES.keys() & RECIPES.keys():
        assert weights_for(rules_for(game)) is tuned()[game]
    assert weights_for(rules_for("harp", {"runs": "none"})) is tuned()["harp-strict"]
    assert weights_for(rules_for("canfield", {"draw": 1})) is tuned()["canfield"]
