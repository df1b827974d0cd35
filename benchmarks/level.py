"""Fit a player's level, or test it. README.md quotes what this prints.

python benchmarks/level.py fit|test GAMES.jsonl

The games are kept in the file, so a run can be taken up again. `fit` writes the weights.
"""

import argparse
import json
import random
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

import numpy as np
from level_games import Games, training_player

from harp_solitaire import advice
from harp_solitaire.advice.teaching import regression
from harp_solitaire.advice.teaching.level import MOST_GAMES
from harp_solitaire.advice.teaching.regression import features_of, inputs, predicted, spread

TRAINING_PLAYERS, TRAINING_GAMES, SETS = 120, 40, 60
TESTED = [
    *(("harp", player) for player in ("habits,wait,dig", "strategies", "habits,kings,count")),
    *(("harp", player) for player in ("habits,order", "5", "8+habits,fetch@0.4", "12/2/5")),
    *(("harp", player) for player in ("5+greedy@0.07", "24")),
    *(("harp-strict", player) for player in ("habits,send-up,dig", "habits,count", "5")),
]
"""None but `strategies` is among the training players."""
JUDGED, PLAYED = 120, 400


def training_sets(games: Games) -> Iterator[tuple[str, list[tuple[float, ...]]]]:
    """Every third player also comes as one who gives up, at random or when the game looks bad."""
    rng = random.Random(1)
    for number in range(TRAINING_PLAYERS):
        name = "harp-strict" if number % 5 == 4 else "harp"
        deals = range(600_001 + 100 * number, 600_001 + 100 * number + TRAINING_GAMES)
        played = [games.of(training_player(number), name, deal) for deal in deals]
        yield name, [features_of(*each) for each in played]
        if number % 3 == 0:
            share = rng.choice([0.2, 0.4])
            yield name, [features_of(*given_up(*each, number % 2, share, rng)) for each in played]


def given_up(won, stretches, at_random, share, rng):
    if at_random:
        end = rng.randrange(15, len(stretches)) if rng.random() < share else None
    else:
        end = next((n for n, s in enumerate(stretches, 1) if n > 16 and s.after < -3 * share), None)
    return (False, stretches[:end]) if end else (won, stretches)


def fit(games: Games) -> None:
    """Some of a player's games predict the share of their other games that they win."""
    players, rng, fits = [*training_sets(games)], random.Random(1), []
    for count in range(1, MOST_GAMES + 1):
        shuffled = [(n, rng.sample(g, len(g))) for n, g in players for _ in range(SETS)]
        given = np.array([inputs(each[:count], name) for name, each in shuffled])
        won = np.array([fmean(game[0] for game in each[count:]) for _, each in shuffled])
        weights = np.linalg.lstsq(given, won, rcond=None)[0]
        share = (given @ weights).clip(0.01, 0.99)
        square = (share - won) ** 2 - won * (1 - won) / (TRAINING_GAMES - count - 1)
        error = np.sqrt(square.sum() / sum(spread(each) ** 2 for each in share))
        fits.append([round(float(each), 4) for each in (*weights, error)])
        print(f"{count} games: standard error {100 * error:.1f} points")
    rows = ",\n".join(f" {json.dumps(row)}" for row in fits)
    Path(regression.__file__).with_suffix(".json").write_text(f"[\n{rows}\n]\n")


def test(games: Games) -> None:
    """A set of twenty is compared with the share of all its player's other games that were won."""
    print("| Game | Player | Wins | Mean level | Within 10 | In its interval | By wins alone |")
    rng, totals = random.Random(1), []
    for name, player in TESTED:
        first = 1001 + 1000 * len(totals)
        played = [games.of(player, name, first + n, n < JUDGED) for n in range(PLAYED)]
        judged, wins = [features_of(*each) for each in played[:JUDGED]], sum(w for w, _ in played)
        rows = []
        for _ in range(500):
            chosen = rng.sample(judged, MOST_GAMES)
            won = sum(each[0] for each in chosen)
            truth = (wins - won) / (PLAYED - MOST_GAMES)
            share, (low, high) = predicted(chosen, name)
            near = (abs(each - truth) <= 0.1 for each in (share, won / MOST_GAMES))
            rows.append((truth, share, next(near), low <= truth <= high, next(near)))
        totals.append(np.mean(rows, axis=0))
        print(f"| {name} | {player} |", " | ".join(f"{x:.0%}" for x in totals[-1]), "|", flush=True)
    print("| All | | | |", " | ".join(f"{x:.0%}" for x in np.mean(totals, axis=0)[2:]), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("task", choices=["fit", "test"])
    parser.add_argument("file", type=Path)
    options = parser.parse_args()
    advice.warm_up()
    {"fit": fit, "test": test}[options.task](Games(options.file))


if __name__ == "__main__":
    main()
