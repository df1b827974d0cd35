"""How hints and key moments stand to the lessons. README.md quotes what this prints.

python benchmarks/lessons.py hints|moments [GAME] [--deals N] [--first DEAL] [--ahead N]

Tune on deals from 500,001.
"""

import argparse
import sys
from collections import Counter
from itertools import chain, islice
from pathlib import Path

from harp_solitaire import Game, advice
from harp_solitaire.habits.lessons import Lessons

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.players import learners_games


def hints(options: argparse.Namespace) -> None:
    """Follows Hint through whole games. A reason that only compares chances is counted apart."""
    given, against, unexplained = 0, Counter[str](), 0
    for number in range(options.first, options.first + options.deals):
        game = Game.deal(options.game, number)
        while (hint := advice.hint(game, ahead=options.ahead)).move:
            given += 1
            if Lessons(game.view).breaches(hint.move):
                why = hint.aside.sentences[-1].kind
                against[why] += 1
                unexplained += why in ("departures.measured", "departures.about_the_same")
            game.play(hint.move)
    print(f"{given} hints: {against.total()} go against a lesson, {unexplained} with only figures")
    for reason, count in against.most_common():
        print(f"  {count:>5}  {reason}")


def moments(options: argparse.Namespace) -> None:
    games = islice(learners_games(options.game, options.first), options.deals)
    lists = [found for game in games if (found := advice.analyse(game).moments)]
    for title, chosen in (("first", [each[0] for each in lists]), ("all", [*chain(*lists)])):
        short = sum(len(moment.better) <= 4 for moment in chosen)
        print(
            f"{title} moments: {short} of {len(chosen)} have a better line of four moves or fewer"
        )
        print("  depths:", dict(sorted(Counter(moment.depth for moment in chosen).items())))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", choices=["hints", "moments"])
    parser.add_argument("game", nargs="?", default="harp")
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--ahead", type=int)
    options = parser.parse_args()
    advice.warm_up()
    {"hints": hints, "moments": moments}[options.measure](options)


if __name__ == "__main__":
    main()
