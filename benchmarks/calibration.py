"""Fit the regressions in `coach/trained/calibration.json` to the coach's real results.

python benchmarks/calibration.py [GAME...] [--deals N] [--phase NAME] [--network]

Run it after any change to the coach's play. Its deals start at 600,001, and no figure counts them.
A learner plays each deal up to a random move, and the coach plays on from there.

The evaluator's fit for an unseen stock is bootstrapped: its target is the chance once the stock is
seen. That is quicker than a result and far less noisy, so it takes three times as many deals.
"""

import argparse
import json
import math
import random
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from harp_solitaire import GAMES, Position, advice
from harp_solitaire.coach import calibration
from harp_solitaire.coach.calibration import LAST_PASS, STOCK_SEEN, STOCK_UNSEEN
from harp_solitaire.coach.chances.evaluator import estimate_of, evidence, phase_of, stock_unseen
from harp_solitaire.coach.chances.rollout import plans_played
from harp_solitaire.coach.driver import best_line
from harp_solitaire.coach.levels import LEVELS
from harp_solitaire.engine.game import positions_of
from harp_solitaire.engine.position import as_view
from harp_solitaire.engine.position_queries import unseen_showing

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.peeking import forget_plans
from support.players import played_by

FIRST_DEAL = 600_001
FIRMNESS = 30
"""How firmly a fit on few games is drawn to its prior."""
EVERY = {STOCK_UNSEEN: 16, STOCK_SEEN: 8, LAST_PASS: 8}
"""One in so many of the coach's own tables is taken."""
NETWORK_PRIOR = 1.0, 0.0
EVALUATOR_PRIORS = {
    STOCK_SEEN: (0.9, 0.25, 0, 0.6),
    LAST_PASS: (0.66, 0.4, -0.46, 2.2),
    STOCK_UNSEEN: (0.5, 0.6, 0, 0.2),
}
"""In the order in which they are fitted."""


def played_on(
    position: Position, stops: Callable[[Position], bool] = lambda end: False
) -> tuple[list[Position], float]:
    """Each table on which the coach shows a card, and 1 if it comes to find a win or else 0.

    If it `stops` at one of those tables, the result is the chance there.
    """
    ends = []
    for plan in plans_played(position):
        if plan.moves and plan.value != math.inf and unseen_showing(plan.end):
            if stops(plan.end):
                return ends, estimate_of(plan.end).chance
            ends.append(plan.end)
    return ends, float(plan.value == math.inf)


def cases(name: str, deals: range, *phases: str) -> Iterator[tuple[Position, float]]:
    """From each game, the table nearest the learner's, and some of the coach's own.

    A fixed number from each game would favour short games, which are mostly lost.
    """
    for number in deals:
        rng = random.Random(number)
        positions = positions_of(played_by(("strategies", "six habits")[number % 2], name, number))
        if STOCK_UNSEEN in phases:
            start = rng.choice([each for each in positions if each.pass_number == 1])
            ends, result = played_on(start, lambda end: not stock_unseen(end))
        else:
            starts = [each for each in positions if phase_of(each.view) in phases]
            ends, result = played_on(rng.choice(starts)) if starts else ([], 0)
            ends = [end for end in ends if phase_of(end) in phases]
        some = ends[:1] + [end for end in ends[1:] if rng.random() < 1 / EVERY[phases[0]]]
        yield from ((end, result) for end in some)


def regression(rows: list[tuple[float, ...]], prior: tuple[float, ...]) -> list[float]:
    """Each row has the inputs and then the result. Bounding the Hessian makes Newton converge."""
    table = np.array(rows, float).reshape(-1, len(prior))
    inputs, won = np.column_stack([table[:, :-1], np.ones(len(table))]), table[:, -1]
    fitted = np.array(prior)
    hessian = inputs.T @ inputs / 4 + FIRMNESS * np.eye(len(prior))
    for _ in range(2000):
        errors = 1 / (1 + np.exp(-inputs @ fitted)) - won
        fitted -= np.linalg.solve(hessian, inputs.T @ errors + FIRMNESS * (fitted - prior))
    return fitted.round(3).tolist()


def store(name: str, kind: str, phase: str, fitted: list[float]) -> None:
    stored = json.loads(calibration.FILE.read_text())
    stored[name][kind][phase] = fitted
    print(name, kind, phase, fitted, flush=True)
    rows = (f" {json.dumps(game)}: {json.dumps(stored[game])}" for game in stored)
    calibration.FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n")
    calibration.table.cache_clear()
    forget_plans()


def first_value(end: Position) -> float:
    """Without the wide search, since a rollout does not end with one."""
    return calibration.clip_logit(best_line(as_view(end), LEVELS["quick"]).value)


def fit(name: str, deals: int, phase: str, *, network: bool) -> None:
    numbers = range(FIRST_DEAL, FIRST_DEAL + (3 * deals if phase == STOCK_UNSEEN else deals))
    # The network's scaling comes first, since the evaluator's rollouts end with it.
    if network and phase != LAST_PASS:
        found = cases(name, numbers, phase, *[LAST_PASS] * (phase == STOCK_SEEN))
        rows = [(first_value(end), result) for end, result in found]
        store(name, "network", phase, regression(rows, NETWORK_PRIOR))
    if phase == STOCK_SEEN and GAMES[name].rules.passes == 1:
        return  # The evaluator takes this for the last pass.
    rows = [(*evidence(end)[:3], result) for end, result in cases(name, numbers, phase)]
    store(name, "evaluator", phase, regression(rows, EVALUATOR_PRIORS[phase]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(calibration.table()))
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--phase", action="append", choices=EVALUATOR_PRIORS)
    parser.add_argument(
        "--network", action="store_true", help="fit the network's scaling too, after training"
    )
    options = parser.parse_args()
    advice.warm_up()
    for name in options.games:
        for phase in options.phase or EVALUATOR_PRIORS:
            if phase != LAST_PASS or GAMES[name].rules.passes:
                fit(name, options.deals, phase, network=options.network)


if __name__ == "__main__":
    main()
