"""Measure the analysis. README.md quotes what this prints.

python benchmarks/analysis.py games [GAME...] [--deals N] [--first DEAL] [--least-moves N] [--show]
python benchmarks/analysis.py moments [GAME...] [--deals N] [--count N] [--samples N]
python benchmarks/analysis.py planted [GAME...] [--deals N] [--count N] [--samples N]
python benchmarks/analysis.py accuracy [GAME...] [--deals N]

The judge is the usual search, playing both lines out on samples that the analysis never saw.
Tune on deals from 500,001.
"""

import argparse
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from pathlib import Path

import numpy as np

from harp_solitaire import Game, Move, Position, View, advice
from harp_solitaire.advice.analysis.moments import can_be_taken_back
from harp_solitaire.coach.levels import LEVELS, Limits
from harp_solitaire.coach.rollouts import roll_out
from harp_solitaire.engine.game import positions_of
from harp_solitaire.engine.position_queries import on_any_foundation

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.claims import judge_moment
from support.peeking import forget_plans
from support.players import PLAYERS, learners_games, played_by

JUDGE = LEVELS["quick"]._replace(adjudicate=400)
SIEVE = JUDGE._replace(width=4, leaders=2, window=4, margin=45, retry_width=4, adjudicate=250)
TRIES = 40
PLANTED_COST = 0.15


def lead(
    view: View, better: Sequence[Move], worse: Sequence[Move], samples: int, judge: Limits = JUDGE
) -> float:
    """By how much one line wins more often than another. Each size has samples of its own."""
    rng = random.Random(samples)
    leads = []
    for sample in (view.sample(rng) for _ in range(samples)):
        one, other = (reduce(Position.after, line, sample) for line in (better, worse))
        leads.append(roll_out(one, judge) - roll_out(other, judge))
    return float(np.mean(leads))


def reviewed(name: str, options: argparse.Namespace) -> Iterator[Game]:
    return islice(learners_games(name, options.first, options.least_moves), options.deals)


def games(name: str, options: argparse.Namespace) -> None:
    """How long it takes, and whether its words hold."""
    seconds, lengths, themes, claims = [], [], Counter[str](), Counter[bool]()
    for game in reviewed(name, options):
        forget_plans()
        start = time.perf_counter()
        advice.analyse(game, moments=False)
        graph = time.perf_counter()
        found = advice.analyse(game)
        seconds.append((graph - start, time.perf_counter() - graph))
        lengths.append(len(game.moves))
        if options.show:
            print(f"\n{name} {game.number}: accuracy {found.accuracy}. {found.story}")
        for moment in found.moments:
            judged = judge_moment(positions_of(game)[moment.at], moment)
            false = [kind for kind, holds in judged if not holds]
            themes[moment.theme] += 1
            claims.update(holds for _, holds in judged)
            if options.show or false:
                print(f"  {moment.at + 1} {moment.played[0]} {moment.cost:.0%} {moment.theme}:")
                print(f"    {moment.why}", *false, flush=True)
    (graph, rest), (slowest_graph, slowest) = np.median(seconds, 0), np.max(seconds, 0)
    print(
        f"{name}, a median {np.median(lengths):.0f} moves: the graph in {graph:.2f} s "
        f"(slowest {slowest_graph:.2f}), the moments in {rest:.2f} s (slowest {slowest:.2f}); "
        f"{claims[False]} of {claims.total()} claims false; {dict(themes)}"
    )


def moments(name: str, options: argparse.Namespace) -> None:
    """Whether the better line of a moment that is shown really is."""
    stated, found = [], []
    for game in reviewed(name, options):
        if len(found) >= options.count:
            break
        for moment in advice.analyse(game).moments:
            view = positions_of(game)[moment.at].view
            stated.append(moment.cost)
            found.append(lead(view, moment.line, moment.played, options.samples))
            print(f"  {game.number}/{moment.at}: {stated[-1]:.2f} {found[-1]:.2f}", flush=True)
    ahead = sum(each > 0 for each in found)
    print(
        f"{name}: better in {ahead} of {len(found)}, by {sum(found) / sum(stated):.0%} of the cost"
    )


def plant(name: str, number: int, samples: int) -> tuple[Game, int] | None:
    """The coach's game with one random move in it that the judge finds costly, and its place."""
    own, rng = advice.play_out(Game.deal(name, number)), random.Random(number)
    views, chances = [p.view for p in positions_of(own)], advice.analyse(own, moments=False).chances
    tables = positions_of(own)
    # Costly moves are too rare to find in the first pass, or once the game is decided.
    others = [
        (at, move)
        for at, played in enumerate(own.moves)
        if views[at].pass_number > 1 and 0.25 < chances[at] < 0.995
        for move in views[at].legal_moves()
        if on_any_foundation(move) != on_any_foundation(played)
        and not can_be_taken_back(tables[at], move)
    ]
    for at, move in rng.sample(others, min(TRIES, len(others))):
        # A narrow search on a few samples weeds out most. Only the judge's last word counts.
        trials = (5, SIEVE, 0.08), (24, SIEVE, 0.18), (12, JUDGE, 0.12)
        if all(
            lead(views[at], [own.moves[at]], [move], count, judge) >= least
            for count, judge, least in (*trials, (samples, JUDGE, PLANTED_COST))
        ):
            for _ in own.moves[at:]:
                own.undo()
            own.play(move)
            return advice.play_out(own), at
    return None


def planted(name: str, options: argparse.Namespace) -> None:
    numbers, caught = range(options.first, options.first + options.deals), []
    for game, at in islice(
        filter(None, (plant(name, n, options.samples) for n in numbers)), options.count
    ):
        caught.append(any(moment.at == at for moment in advice.analyse(game).moments))
        print(f"  {game.number}/{at} {game.moves[at]}: {caught[-1]}", flush=True)
    print(f"{name}: {sum(caught)} of {len(caught)} planted moves were among the moments")


def accuracy(name: str, options: argparse.Namespace) -> None:
    """How it ranks the players, and how often the games of each accuracy are won."""
    numbers, pooled = range(options.first, options.first + options.deals), []
    for player in (*PLAYERS, "coach"):
        played = [
            played_by(player, name, n) if player in PLAYERS else advice.play_out(Game.deal(name, n))
            for n in numbers
        ]
        figures = [advice.analyse(game, moments=False).accuracy for game in played]
        low, middle, high = np.percentile(figures, [25, 50, 75])
        won = sum(game.won for game in played)
        print(f"{name} {player}: {middle:.0f} ({low:.0f} to {high:.0f}); won {won}", flush=True)
        pooled += zip(figures, played, strict=True)
    for low in range(0, 100, 20):
        band = [game.won for figure, game in pooled if low <= min(figure, 99) < low + 20]
        print(f"accuracy {low} to {low + 20}: won {sum(band)} of {len(band)}")


def main() -> None:
    trials = {trial.__name__: trial for trial in (games, moments, planted, accuracy)}
    parser = argparse.ArgumentParser(description="Measure the analysis.")
    parser.add_argument("trial", choices=trials)
    parser.add_argument("games", nargs="*", default=["harp"])
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--count", type=int, default=100, help="stop at so many moments or plants")
    parser.add_argument("--least-moves", type=int, default=0, help="leave out shorter games")
    parser.add_argument("--samples", type=int, default=200)
    parser.add_argument("--show", action="store_true", help="print each game's moments")
    options = parser.parse_args()
    advice.warm_up()
    for name in options.games:
        trials[options.trial](name, options)


if __name__ == "__main__":
    main()
