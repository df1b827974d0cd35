"""Fit the regressions in `coach/trained/calibration.json` to the coach's real results.

python benchmarks/calibration.py [GAME...] [--deals N]

Run it after any change to the coach's play. Its deals start at 600,001, and no figure counts them.
A learner plays each deal up to a random move, and the coach plays on from there.
"""

import argparse
import json
import math
import random
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from harp_solitaire import GAMES, HIDDEN, Position, advice
from harp_solitaire.coach import calibration
from harp_solitaire.coach.chances.evaluator import evidence, glances, stock_unseen
from harp_solitaire.coach.planning.coaching import plan_from
from harp_solitaire.coach.planning.plans import value_of
from harp_solitaire.engine.game import positions_of
from harp_solitaire.engine.position import as_view
from harp_solitaire.engine.position_queries import unseen_showing

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.players import played_by

FIRST_DEAL = 600_001
FIRMNESS = 10
"""How firmly a fit on few games is drawn to its prior."""
NETWORK_PRIOR = 1.0, 0.0
EVALUATOR_PRIORS = {True: (0.5, 0.6, 0.2), False: (0.9, 0.25, 0.6)}
"""By whether the stock is unseen."""


def played_on(position: Position) -> tuple[list[Position], bool]:
    """Each table on which the coach shows a card, and whether it comes to find a win."""
    ends = []
    while (plan := plan_from(position.view)).moves and plan.value != math.inf:
        if unseen_showing(plan.end):
            ends.append(plan.end)
        for move in plan.moves:
            position = position.after(move)
    return ends, plan.value == math.inf


def cases(name: str, deals: int) -> Iterator[tuple[Position, bool]]:
    """From each game, the table nearest the learner's, and a few of the coach's own."""
    for number in range(FIRST_DEAL, FIRST_DEAL + deals):
        rng = random.Random(number)
        learner = played_by(("strategies", "habits")[number % 2], name, number)
        ends, won = played_on(rng.choice(positions_of(learner)))
        for unseen in (True, False):
            phase = [end for end in ends if stock_unseen(end) == unseen]
            some = phase[:1] + rng.sample(phase[1:], min(2, len(phase[1:])))
            yield from ((end, won) for end in some)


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


def store(name: str, kind: str, fitted: dict[bool, list[float]]) -> None:
    stored = json.loads(calibration.FILE.read_text())
    stored[name][kind] = {calibration.phase(unseen): each for unseen, each in fitted.items()}
    print(name, kind, stored[name][kind], flush=True)
    rows = (f" {json.dumps(game)}: {json.dumps(stored[game])}" for game in GAMES)
    calibration.FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n")
    calibration.table.cache_clear()
    glances.cache_clear()


def fit_network(name: str, found: list[tuple[Position, bool]]) -> None:
    rows: dict[bool, list] = {True: [], False: []}
    for end, won in found:
        rows[HIDDEN in end.stock].append((np.clip(value_of(as_view(end)), -6, 6), won))
    store(name, "network", {unseen: regression(rows[unseen], NETWORK_PRIOR) for unseen in rows})


def fit_evaluator(name: str, found: list[tuple[Position, bool]]) -> None:
    rows: dict[bool, list] = {True: [], False: []}
    for end, won in found:
        rows[stock_unseen(end)].append((*evidence(end)[:2], won))
    fitted = {unseen: regression(rows[unseen], prior) for unseen, prior in EVALUATOR_PRIORS.items()}
    store(name, "evaluator", fitted)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument(
        "--network", action="store_true", help="fit the network's scaling too, after training"
    )
    options = parser.parse_args()
    advice.warm_up()
    for name in options.games:
        found = list(cases(name, options.deals))
        if options.network:  # It comes first, since the evaluator's rollouts end with it.
            fit_network(name, found)
        fit_evaluator(name, found)


if __name__ == "__main__":
    main()
