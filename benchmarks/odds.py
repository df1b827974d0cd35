"""The coach's chances against how often it really wins.

python benchmarks/odds.py fit [GAME...] [--positions N]
python benchmarks/odds.py check [GAME...] [--positions N] [--plot FILE] [--keep DIR]

Half the positions come from the coach's own games, and half from the survey's greedy and strategies
players. The coach plays on from each. `fit` writes `coach/trained/calibration.json`, from deals
that `check` never uses. `--keep` names a folder that `coach.py rates --keep` has games in.
"""

import argparse
import json
import math
import random
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from coach import kept
from harp_solitaire import GAMES, HIDDEN, Game, advice, read_record
from harp_solitaire.coach import calibration, looks_first
from harp_solitaire.coach.planning.coaching import plan_under_way
from harp_solitaire.survey.players.simple import GreedyPlayer
from harp_solitaire.survey.players.strategies import StrategyPlayer

FIRST_TO_FIT = 600_001
PRIOR = 4
"""How firmly a fit on few positions is drawn to the network's own figure."""


class Case(NamedTuple):
    logit: float
    stock_unseen: bool
    chance: float
    dead: bool
    won: bool


def case(whole: Game, rng: random.Random, won: bool | None = None) -> Case:
    """From a random point of a game. The coach plays on, unless `won` says how it did."""
    game = Game(whole.start)
    for move in whole.moves[: rng.randint(0, len(whole.moves) - whole.won)]:
        game.play(move)
    view, chance = game.view, advice.hint(game).chance
    plan = plan_under_way(game).plan
    won = advice.play_out(game).won if won is None else won
    logit = math.nan if looks_first(view) else plan.value  # That chance comes from samples.
    return Case(logit, HIDDEN in view.stock, chance, advice.dead_end(view), won)


def cases(name: str, first: int, keep: Path | None = None) -> Iterator[Case]:
    rng, played = random.Random(first), kept(keep, name)
    for number in count(first):
        game = read_record(played[number]) if number in played else Game.deal(name, number)
        advice.play_out(game)
        for player in (GreedyPlayer(rng), StrategyPlayer(rng)):
            yield case(game, rng, game.won)
            weak = Game.deal(name, number)
            while not weak.won and (move := player(weak.view)):
                weak.play(move)
            yield case(weak, rng)


def platt(found: list[Case]) -> list[float]:
    """Logistic regression by Newton's method, with a bound on the Hessian so that it converges."""
    inputs = np.array([(each.logit, 1) for each in found]).reshape(-1, 2)
    won, plain = np.array([each.won for each in found]), np.array([1.0, 0.0])
    fitted = plain.copy()
    hessian = inputs.T @ inputs / 4 + PRIOR * np.eye(2)
    for _ in range(5000):
        chances = 1 / (1 + np.exp(-inputs @ fitted))
        fitted -= np.linalg.solve(hessian, inputs.T @ (chances - won) + PRIOR * (fitted - plain))
    return fitted.round(3).tolist()


def fit(name: str, positions: int) -> None:
    found = [c for c in islice(cases(name, FIRST_TO_FIT), positions) if math.isfinite(c.logit)]
    fitted = {
        calibration.phase(unseen): platt([each for each in found if each.stock_unseen == unseen])
        for unseen in (True, False)
    }
    print(name, fitted, flush=True)
    stored = json.loads(calibration.FILE.read_text()) | {name: fitted}
    rows = (f" {json.dumps(game)}: {json.dumps(stored[game])}" for game in GAMES)
    calibration.FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n")


def check(name: str, positions: int, keep: Path | None) -> list[tuple[float, float, float]]:
    """For each fifth of the range: what was said, what was won, and its 95% margin."""
    found, fifths, total = list(islice(cases(name, 1, keep), positions)), [], 0.0
    for fifth in range(5):
        if some := [each for each in found if min(int(5 * each.chance), 4) == fifth]:
            said, won = np.mean([(each.chance, each.won) for each in some], axis=0)
            fifths.append((said, won, 1.96 * math.sqrt(said * (1 - said) / len(some))))
            total += abs(said - won) * len(some)
            print(
                f"  {len(some):5} positions: said {said:.1%}, won {won:.1%} ± {fifths[-1][2]:.1%}"
            )
    dead = [each.chance for each in found if each.dead]
    error = np.mean([(each.chance - each.won) ** 2 for each in found])
    explained = 1 - error / max(np.var([each.won for each in found]), 1e-9)
    print(
        f"{name}: mean error {total / positions:.1%}, {explained:.0%} of variance explained; "
        f"at most {max(dead, default=0):.1%} in {len(dead)} dead ends",
        flush=True,
    )
    return fifths


def plot(checked: dict[str, list[tuple[float, float, float]]], file: Path) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    figure = Figure(figsize=(4.6, 4.4), layout="constrained")
    axes = figure.add_subplot(xlabel="The chance given", ylabel="The coach won", aspect="equal")
    axes.plot((0, 1), (0, 1), color="0.75", linewidth=1)
    for (name, fifths), marker in zip(checked.items(), "os^vD" * 3, strict=False):
        said, won, margin = zip(*fifths, strict=True)
        axes.errorbar(
            said, won, margin, fmt=marker, markersize=4, capsize=3, label=GAMES[name].name
        )
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1))
    axes.legend(frameon=False)
    figure.savefig(file, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("work", choices=["fit", "check"])
    parser.add_argument("games", nargs="*", default=["harp", "harp-strict"])
    parser.add_argument("--positions", type=int, default=400)
    parser.add_argument("--plot", type=Path, metavar="FILE")
    parser.add_argument("--keep", type=Path, metavar="DIR")
    options = parser.parse_args()
    if options.work == "fit":
        for name in options.games:
            fit(name, options.positions)
        return
    checked = {name: check(name, options.positions, options.keep) for name in options.games}
    if options.plot:
        plot(checked, options.plot)


if __name__ == "__main__":
    main()
