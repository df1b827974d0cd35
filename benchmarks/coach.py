"""Measure the coach. README.md quotes what this prints.

python benchmarks/coach.py rates [GAME...] [--deals N] [--first DEAL] [--level strong] [--write]
    [--keep DIR] [--against DIR]
python benchmarks/coach.py ladder [GAME...] [--deals N] [--first DEAL] [--write]
python benchmarks/coach.py times [GAME...] [--deals N] [--level strong]
python benchmarks/coach.py grades [GAME...] [--deals N]
python benchmarks/coach.py reviews [GAME...] [--deals N]
python benchmarks/coach.py endings [GAME...] [--deals N]
python benchmarks/coach.py daily

`--keep` writes each result to DIR/GAME.jsonl, and resumes from there. `--against` pairs the games
with those of such a folder; `harp coach --json` writes the same lines. Tune on deals from 500,001.
"""

import argparse
import datetime
import json
import math
import random
import sys
import time
from collections import Counter, defaultdict
from itertools import islice
from pathlib import Path

import numpy as np

from harp_solitaire import GAMES, Game, Move, advice, read_record, record_json, rules_for, solve
from harp_solitaire.coach.endgame import NODES, step
from harp_solitaire.coach.levels import RUNGS
from harp_solitaire.deals import win_rates
from harp_solitaire.deals.daily import FIRST_DAY
from harp_solitaire.engine.game import positions_of
from harp_solitaire.survey.players.roster import survey_of
from harp_solitaire.survey.playing import play_deal

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.peeking import forget_plans
from support.players import learners_games

RATES = Path(win_rates.__file__).with_suffix(".json")


def share(won: int, deals: int) -> str:
    """A rate, and half the width of its 95% Wilson interval."""
    rate, z = won / deals, 1.96
    spread = z * math.sqrt(rate * (1 - rate) / deals + (z / deals / 2) ** 2) / (1 + z * z / deals)
    return f"{rate:.1%} ± {100 * spread:.1f}"


def kept(folder: Path | None, name: str) -> dict[int, dict]:
    file = folder and folder / f"{name}.jsonl"
    lines = file.read_text().splitlines() if file and file.exists() else []
    return {int(game["deal"]): game for game in map(json.loads, lines)}


def results(name: str, options: argparse.Namespace) -> dict[int, dict]:
    numbers, games = range(options.first, options.first + options.deals), kept(options.keep, name)
    for number in sorted(set(numbers) - games.keys()):
        start = time.process_time()
        game = advice.play_out(Game.deal(name, number), options.level)
        games[number] = record_json(game) | {
            "won": game.won,
            "seconds": time.process_time() - start,
        }
        if options.keep:
            options.keep.mkdir(parents=True, exist_ok=True)
            with (options.keep / f"{name}.jsonl").open("a") as file:
                print(json.dumps(games[number]), file=file)
    return {number: games[number] for number in numbers}


def rates(name: str, options: argparse.Namespace) -> None:
    """The coach's win rate. With --write, it is stored for the game picker."""
    games, others, deals = results(name, options), kept(options.against, name), options.deals
    won, seconds = (sum(game[key] for game in games.values()) for key in ("won", "seconds"))
    print(f"{name}: won {won} of {deals}, {share(won, deals)}, {seconds / deals:.3f} s a game")
    if gains := [100 * (games[n]["won"] - others[n]["won"]) for n in games.keys() & others]:
        error = 1.96 * np.std(gains) / math.sqrt(len(gains))
        print(f"  on {len(gains)} paired deals, {np.mean(gains):+.1f} ± {error:.1f} points")
    if options.write:
        store(name, {"deals": deals, "coach_rate": round(won / deals, 4)})


def store(name: str, figures: dict) -> None:
    stored = json.loads(RATES.read_text())
    stored[name] = stored.get(name, {}) | figures
    in_order = {game: stored[game] for game in GAMES if game in stored}
    RATES.write_text(json.dumps(in_order, indent=1) + "\n")


def ladder(name: str, options: argparse.Namespace) -> None:
    """Each rung's win rate, on the same deals. With --write, they are stored for the page."""
    numbers, won = range(options.first, options.first + options.deals), {}
    for ahead in RUNGS:
        won[ahead] = sum(advice.play_out(Game.deal(name, n), ahead=ahead).won for n in numbers)
        print(f"{name}, {ahead} ahead: {share(won[ahead], len(numbers))}", flush=True)
    if options.write:
        shares = {ahead: round(count / len(numbers), 4) for ahead, count in won.items()}
        store(name, {"ladder": shares, "ladder_deals": len(numbers)})


def times(name: str, options: argparse.Namespace) -> None:
    """How long hints take, reasons included, as a player follows them through whole games.

    Every tenth is then asked for again with nothing remembered, as after a reload. Last, a learner
    asks before each move, and plays its own.
    """
    seconds = defaultdict(list)

    def timed(game: Game, kind: str) -> Move | None:
        start = time.perf_counter()
        move = advice.hint(game, options.level).move
        seconds[kind].append(time.perf_counter() - start)
        return move

    for number in range(options.first, options.first + options.deals):
        game = Game.deal(name, number)
        while move := timed(game, "in turn"):
            game.play(move)
        for back, _ in enumerate(game.moves):
            game.undo()
            if back % 10 == 9:
                forget_plans()
                timed(game, "afresh")
    for whole in islice(learners_games(name, options.first), options.deals):
        game = Game(whole.start)
        for move in whole.moves:
            timed(game, "for a learner")
            game.play(move)
    for kind, each in seconds.items():
        median, most, worst = 1000 * np.percentile(each, [50, 99, 100])
        print(
            f"{name}, {len(each)} hints {kind}: median {median:.1f} ms, "
            f"{np.mean(np.less(each, 0.3)):.1%} within 300 ms, 99% within {most:.0f} ms, "
            f"slowest {worst:.0f} ms"
        )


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


def endings(name: str, options: argparse.Namespace) -> None:
    """Whether the coach stops too soon, or loses what can be won with every card seen."""
    lost = [read_record(game) for game in results(name, options).values() if not game["won"]]
    steps = sum(bool(step(game.view, 10 * NODES)) for game in lost)
    seen = (next((p for p in positions_of(game) if not p.view.unseen), None) for game in lost)
    verdicts = Counter(solve(position, seconds=2).verdict for position in seen if position)
    print(f"{name}: of {len(lost)} lost games, a longer search finds a step at the end of {steps}")
    print(f"  the first position with nothing unseen was: {dict(verdicts)}")


def daily() -> None:
    """Solve every daily deal."""
    days = (FIRST_DAY + datetime.timedelta(day) for day in range(2 * 3652))
    numbers = {advice.daily_deal(day).number for day in days}
    won = sum(solve(Game.deal("harp", number)).verdict == "winnable" for number in numbers)
    print(f"{won} of {len(numbers)} daily deals won")


def main() -> None:
    trials = {trial.__name__: trial for trial in (rates, ladder, times, grades, reviews, endings)}
    parser = argparse.ArgumentParser(description="Measure the coach.")
    parser.add_argument("trial", choices=[*trials, "daily"])
    parser.add_argument("games", nargs="*", default=["harp", "harp-strict"])
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--keep", type=Path, metavar="DIR")
    parser.add_argument("--against", type=Path, metavar="DIR")
    parser.add_argument("--level", choices=["quick", "strong"], default="quick")
    parser.add_argument("--write", action="store_true", help="store the rates for the game picker")
    options = parser.parse_args()
    if options.write and (options.level, options.first) != ("quick", 1):
        parser.error("the stored rates are the quick level's, from deal 1")
    advice.warm_up()
    if options.trial == "daily":
        daily()
        return
    for name in options.games:
        trials[options.trial](name, options)


if __name__ == "__main__":
    main()
