"""Whether the report card names the habit that a player lacks. README.md quotes what this prints.

python benchmarks/report_card.py [GAME...] [--deals N] [--first DEAL] [--player NAME]

Tune on deals from 500,001. The mean misses of a player who lacks a habit set that habit's weight.
"""

import argparse
import random
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean

from harp_solitaire import Game, advice
from harp_solitaire.advice.teaching.report_card import habit_to_work_on, report_card
from harp_solitaire.habits.ways import HABITS

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.players import played_by

PLAYERS = [*(f"without {habit}" for habit in HABITS), "habits", "coach"]


def mean_misses(cards: list[dict[str, int]]) -> dict[str, float]:
    return {habit: fmean(card[habit] for card in cards) for habit in cards[0]}


def measure(name: str, player: str, numbers: range) -> None:
    games = (
        advice.play_out(Game.deal(name, n)) if player == "coach" else played_by(player, name, n)
        for n in numbers
    )
    cards = [{each.habit: each.missed for each in report_card(game)} for game in games]
    print(f"{name}, {player}, {len(cards)} games")
    print("  misses a game:", {h: round(count, 1) for h, count in mean_misses(cards).items()})
    rng = random.Random(1)
    tens = [rng.sample(cards, 10) for _ in range(1000)]
    for title, sets in (("one game", [[card] for card in cards]), ("1,000 sets of ten", tens)):
        named = Counter(map(habit_to_work_on, sets))
        print(f"  named from {title}:", dict(named.most_common()), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the report card.")
    parser.add_argument("games", nargs="*", default=["harp", "harp-strict"])
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--player", action="append", choices=PLAYERS)
    options = parser.parse_args()
    advice.warm_up()
    for name in options.games:
        for player in options.player or PLAYERS:
            measure(name, player, range(options.first, options.first + options.deals))


if __name__ == "__main__":
    main()
