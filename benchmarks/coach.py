"""Measure the coach. docs/coach.md quotes what this prints.

python benchmarks/coach.py rates [GAME...] [--deals N] [--level strong] [--write]
python benchmarks/coach.py times [GAME...] [--deals N] [--level strong]
python benchmarks/coach.py grades [GAME...] [--deals N]
python benchmarks/coach.py reviews [GAME...] [--deals N]
python benchmarks/coach.py daily
"""

import argparse
import datetime
import json
import math
import random
import time
from pathlib import Path

import numpy as np

from harp_solitaire import GAMES, Game, advice, rules_for, solve
from harp_solitaire.advice.coaching import _cached_plan
from harp_solitaire.advice.daily import FIRST_DAY
from harp_solitaire.survey.players.roster import survey_of
from harp_solitaire.survey.playing import play_deal

RATES = Path(advice.__file__).with_name("win_rates.json")


def share(won: int, deals: int) -> str:
    """A rate, and half the width of its 95% Wilson interval."""
    rate, z = won / deals, 1.96
    spread = z * math.sqrt(rate * (1 - rate) / deals + (z / deals / 2) ** 2) / (1 + z * z / deals)
    return f"{rate:.1%} ± {100 * spread:.1f}"


def rates(name: str, options: argparse.Namespace) -> None:
    """The coach's win rate. With --write, it is stored for the game picker."""
    deals, lost = options.deals, []
    start = time.process_time()
    for number in range(1, deals + 1):
        if not advice.play_out(Game.deal(name, number), options.level).won:
            lost.append(number)
    seconds, won = (time.process_time() - start) / deals, deals - len(lost)
    print(f"{name}: won {won} of {deals}, {share(won, deals)}, {seconds:.3f} s a game", flush=True)
    if options.write:
        stored = json.loads(RATES.read_text())
        stored[name] = stored.get(name, {}) | {"deals": deals, "coach_rate": round(won / deals, 4)}
        in_order = {game: stored[game] for game in GAMES if game in stored}
        RATES.write_text(json.dumps(in_order, indent=1) + "\n")


def times(name: str, options: argparse.Namespace) -> None:
    """How long hints take, reasons included, when each must work out its plan afresh."""
    seconds = []
    for number in range(1, options.deals + 1):
        game = Game.deal(name, number)
        while True:
            _cached_plan.cache_clear()
            start = time.perf_counter()
            move = advice.hint(game, options.level).move
            seconds.append(time.perf_counter() - start)
            if move is None:
                break
            game.play(move)
    median, most, worst = 1000 * np.percentile(seconds, [50, 99, 100])
    print(f"{name}: {len(seconds)} hints, median {median:.1f} ms, ", end="")
    print(f"99% within {most:.1f} ms, slowest {worst:.0f} ms")


def grades(name: str, options: argparse.Namespace) -> None:
    """How a player that has no part in the grading does on each grade."""
    rules, chance = rules_for(name), random.Random(1)
    simple = survey_of(rules, [], "strategies", without=["leave-kings"])
    for kind in ("easy", "medium", "hard"):
        won, seconds = 0, []
        for _ in range(options.deals):
            start = time.perf_counter()
            number = advice.pick_deal(rules, kind, seconds=60, chance=chance).number
            seconds.append(time.perf_counter() - start)
            won += play_deal(simple, number).outcome == "won"
        print(f"{name} {kind}: a simple player wins {share(won, options.deals)}; ", end="")
        print(f"picked in {np.median(seconds):.2f} s, slowest {max(seconds):.2f} s", flush=True)


def reviews(name: str, options: argparse.Namespace) -> None:
    """What a review makes of games that the coach lost."""
    games = (advice.play_out(Game.deal(name, number)) for number in range(1, options.deals + 1))
    lost = [game for game in games if not game.won]
    start = time.perf_counter()
    found = [advice.review(game) for game in lost]
    seconds = (time.perf_counter() - start) / max(len(lost), 1)
    print(
        f"{name}: {len(lost)} lost, {sum(advice.dead_end(g.position) for g in lost)} in a proven "
        f"dead end; a way back in {sum(bool(one.better) for one in found)}, "
        f"the losing move proven in {sum(one.proven for one in found)}; {seconds:.1f} s a review"
    )


def daily() -> None:
    """Solve every daily deal."""
    days = (FIRST_DAY + datetime.timedelta(day) for day in range(2 * 3652))
    numbers = {advice.daily_deal(day).number for day in days}
    won = sum(solve(Game.deal("harp", number)).verdict == "winnable" for number in numbers)
    print(f"{won} of {len(numbers)} daily deals won")


def main() -> None:
    trials = {trial.__name__: trial for trial in (rates, times, grades, reviews)}
    parser = argparse.ArgumentParser(description="Measure the coach.")
    parser.add_argument("trial", choices=[*trials, "daily"])
    parser.add_argument("games", nargs="*", default=["harp", "harp-strict"])
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--level", choices=["quick", "strong"], default="quick")
    parser.add_argument("--write", action="store_true", help="store the rates for the game picker")
    options = parser.parse_args()
    if options.write and options.level != "quick":
        parser.error("the stored rates are the quick level's")
    advice.warm_up()
    if options.trial == "daily":
        daily()
        return
    for name in options.games:
        trials[options.trial](name, options)


if __name__ == "__main__":
    main()
