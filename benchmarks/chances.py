"""Measure the chances that players are shown. README.md quotes what this prints.

python benchmarks/chances.py error [GAME...] [--deals N] [--samples N] [--pass N] [--keep FILE]
    [--plot FILE]
python benchmarks/chances.py agreement [GAME...] [--deals N]
python benchmarks/chances.py luck [GAME...] [--deals N] [--keep FILE]

`--keep` adds the results to a file as they come, and resumes from it. They hold only while
the coach's play stays the same. Tune on deals from 500,001, with `--first`.
"""

import argparse
import json
import random
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from harp_solitaire import GAMES, Game, Position, advice
from harp_solitaire.coach.chances.luck import luck_of
from harp_solitaire.coach.chances.rollout import wins
from harp_solitaire.engine.game import positions_of
from harp_solitaire.engine.position import as_position
from harp_solitaire.engine.position_queries import shows_a_card

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.players import learners_games, played_by


class Trial(NamedTuple):
    chance: float
    won: float
    """The share of the samples."""
    variance: float
    """That of the share, which no chance could account for."""


@cache
def results_in(file: Path | None) -> dict[tuple, Any]:
    lines = file.read_text().splitlines() if file and file.exists() else []
    return {tuple(key): result for *key, result in map(json.loads, lines)}


def kept(file: Path | None, key: tuple, measure: Callable[[], Any]) -> Any:
    results = results_in(file)
    if key not in results:
        results[key] = measure()
        if file:
            with file.open("a") as out:
                print(json.dumps([*key, results[key]]), file=out)
    return results[key]


def samples_won(position: Position, samples: int, rng: random.Random) -> int:
    return sum(wins(position.view.sample(rng)) for _ in range(samples))


def trials(name: str, options: argparse.Namespace) -> Iterator[tuple[int, Trial]]:
    """A random position from each pass of each learner's game, with its pass."""
    samples = options.samples
    for game in islice(learners_games(name, options.first), options.deals):
        passes = defaultdict(list)
        for position in positions_of(game):
            passes[min(position.pass_number, 4)].append(position)
        for number in passes.keys() & (options.passes or passes):
            positions = passes[number]
            rng = random.Random(f"{game.number} {number}")
            position, key = rng.choice(positions), (name, game.number, number, samples)
            won = kept(options.keep, key, partial(samples_won, position, samples, rng)) / samples
            yield number, Trial(advice.hint(position).chance, won, won * (1 - won) / (samples - 1))


def error(name: str, options: argparse.Namespace) -> list[Trial]:
    """One chance against the coach's wins on resampled cards."""
    passes = defaultdict(list)
    for number, trial in trials(name, options):
        passes[number].append(trial)
    for number, found in sorted(passes.items()):
        chance, won, variance = np.array(found).T
        squares = (chance - won) ** 2 - variance
        spread = 1.96 * squares.std() / len(found) ** 0.5 * np.array([0, -1, 1])
        size, low, high = 100 * np.sqrt(np.maximum(squares.mean() + spread, 0))
        print(
            f"{name}, pass {number}, {len(found)} positions: said {chance.mean():.1%}, won "
            f"{won.mean():.1%}; out by {size:.1f} points ({low:.1f} to {high:.1f}), or by "
            f"{100 * np.sqrt(np.mean((chance - won) ** 2)):.1f} with the samples' noise left in"
        )
    return [trial for found in passes.values() for trial in found]


def plot(checked: dict[str, list[Trial]], file: Path) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    figure = Figure(figsize=(4.6, 4.4), layout="constrained")
    axes = figure.add_subplot(xlabel="The chance given", ylabel="The coach won", aspect="equal")
    axes.plot((0, 1), (0, 1), color="0.75", linewidth=1)
    for name, found in checked.items():
        axes.plot(*np.array(found).T[:2], "o", markersize=3, alpha=0.6, label=GAMES[name].name)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1))
    axes.legend(frameon=False)
    figure.savefig(file, dpi=110)


def agreement(name: str, options: argparse.Namespace) -> None:
    """Hint against the graph, at every position of learners' games."""
    gaps, rises = [], []
    for whole in islice(learners_games(name, options.first), options.deals):
        graph, game = advice.analyse(whole, moments=False).chances, Game(whole.start)
        for at, move in enumerate(whole.moves):
            before = game.position
            gaps.append(round(100 * abs(advice.hint(game).chance - graph[at])))
            game.play(move)
            if not shows_a_card(before, game.position):
                rises.append(round(100 * (graph[at + 1] - graph[at])))
    print(
        f"{name}, {len(gaps)} positions: the same in {np.mean(np.equal(gaps, 0)):.1%}, within 5 "
        f"points in {np.mean(np.less_equal(gaps, 5)):.1%}, over 15 in {sum(np.greater(gaps, 15))}, "
        f"{max(gaps)} apart at worst; with no new card the graph rose by at most {max(rises)}"
    )


def whole_luck(game: Game) -> float:
    """The sum of an analysis's luck, without the time that its other figures take."""
    positions = positions_of(game)
    return sum(
        luck_of(as_position(before.view).after(move), after.view)
        for before, move, after in zip(positions, game.moves, positions[1:], strict=False)
        if shows_a_card(before, after)
    )


def luck_and_result(name: str, player: str, number: int) -> tuple[float, bool]:
    if player == "coach":
        game = advice.play_out(Game.deal(name, number))
    else:
        game = played_by(player, name, number)
    return whole_luck(game), game.won


def luck(name: str, options: argparse.Namespace) -> None:
    """It should average 0 for any player, and go with the result."""
    numbers = range(options.first, options.first + options.deals)
    for player in ("random", "strategies", "six habits", "coach"):
        games = [
            kept(options.keep, (name, player, n), partial(luck_and_result, name, player, n))
            for n in numbers
        ]
        lucks, won = 100 * np.array([luck for luck, _ in games]), [won for _, won in games]
        margin = 1.96 * lucks.std() / len(games) ** 0.5
        link = f"{np.corrcoef(lucks, won)[0, 1]:.2f}" if len(set(won)) > 1 else "unknown"
        print(
            f"{name} {player}: won {sum(won)} of {len(games)}; mean luck {lucks.mean():+.1f} ± "
            f"{margin:.1f} points; its correlation with winning is {link}",
            flush=True,
        )


def main() -> None:
    measures = {measure.__name__: measure for measure in (error, agreement, luck)}
    parser = argparse.ArgumentParser(description="Measure the chances that players are shown.")
    parser.add_argument("measure", choices=measures)
    parser.add_argument("games", nargs="*", default=["harp"])
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--samples", type=int, default=32)
    parser.add_argument("--pass", type=int, action="append", dest="passes", metavar="N")
    parser.add_argument("--keep", type=Path, metavar="FILE")
    parser.add_argument("--plot", type=Path, metavar="FILE")
    options = parser.parse_args()
    advice.warm_up()
    found = {name: measures[options.measure](name, options) for name in options.games}
    if options.plot and options.measure == "error":
        plot(found, options.plot)


if __name__ == "__main__":
    main()
