"""What Harp's network gains by learning from the strong level. README.md quotes what this prints.

python benchmarks/distillation.py [--checkpoints build/training] [--first 600001] [--deals 5000]

It shares its games with training's checkpoints, and plays those that are missing.
"""

import argparse
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from harp_solitaire import rules_for
from harp_solitaire.coach.checkpoints import BASE, DISTILLED, FOLDER
from harp_solitaire.coach.driver import MAX_PLANS
from harp_solitaire.coach.levels import LEVELS
from harp_solitaire.coach.network import HIDDEN_UNITS
from harp_solitaire.coach.training import distillation
from harp_solitaire.coach.training.curriculum import Stage
from harp_solitaire.coach.training.distillation import Comparison, as_record, fine_tuned, played
from harp_solitaire.coach.training.gradients import SPARE_ROWS, add_gradient
from harp_solitaire.coach.training.learner import unquantised
from harp_solitaire.coach.training.self_play import play
from harp_solitaire.kernel.buffers import weights_in_words


def leads_of_its_choices(network: np.ndarray, comparisons: Sequence[Comparison]) -> np.ndarray:
    weights, values = unquantised(network), np.empty(1 + MAX_PLANS)
    scratch = np.empty((SPARE_ROWS + MAX_PLANS, HIDDEN_UNITS), np.float32)
    unused, leads = np.zeros_like(weights), []
    for each in comparisons:
        trail, _, result, luck = as_record([each])
        add_gradient(unused, weights, scratch, values, trail, luck, 0, result, 1.0)
        leads.append(each.leads[np.argmax(values[1 : 1 + len(luck)])])
    return np.array(leads)


def results_less_luck(network: np.ndarray, deals: range) -> np.ndarray:
    """Those of the usual search alone, without the solver."""
    stage, weights = Stage((), 0, LEVELS["quick"], (0, 0), learners=0), weights_in_words(network)

    def result(number: int) -> float:
        game = play(rules_for("harp"), number, weights, stage)
        return game.result - game.luck.sum()

    with ThreadPoolExecutor(2) as pool:
        return np.array([*pool.map(result, deals)])


def mean_of(figures: np.ndarray) -> str:
    return f"{100 * figures.mean():+.2f} ± {196 * figures.std() / len(figures) ** 0.5:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--checkpoints", type=Path, default=Path("build/training"))
    parser.add_argument("--first", type=int, default=600_001)
    parser.add_argument("--deals", type=int, default=5000)
    options = parser.parse_args()
    deals = range(options.first, options.first + options.deals)
    base, shipped = (np.load(FOLDER / f"{name}.npz")["weights"] for name in (BASE, DISTILLED))
    games = played(distillation.searched_game, distillation.SEARCHED, base, options.checkpoints, 2)
    raced = played(distillation.comparisons_in, distillation.HELD_OUT, base, options.checkpoints, 2)
    before = results_less_luck(base, deals)
    print(f"the base network wins {mean_of(before)}", flush=True)
    for name, network in ("the games alone", fine_tuned(base, games, [])), ("both", shipped):
        print(f"taught by {name}: {mean_of(results_less_luck(network, deals) - before)} points")
        for unseen, unit in (True, "hundredths of a logit"), (False, "points"):
            some = [each for game in raced for each in game if each.stock_unseen == unseen]
            gain = leads_of_its_choices(network, some) - leads_of_its_choices(base, some)
            print(f"  in {len(some)} held-out races, {mean_of(gain)} {unit}", flush=True)


if __name__ == "__main__":
    main()
