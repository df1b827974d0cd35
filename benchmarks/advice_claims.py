"""Check every sentence of advice in whole games, and count the claims of each kind.

python benchmarks/advice_claims.py [GAME...] [--first DEAL] [--harps N] [--others N] [--show]
    [--level strong]

The coach's hints are followed in every deal, and each loss is reviewed. The solver's hints are
followed in every tenth deal. The status is 1 if any claim is at fault.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from harp_solitaire import GAMES, Game

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.advised import coach_hints, review_reason, tally, winning_hints

SOURCES = ("coach", "solver", "review")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--harps", type=int, default=50, help="deals of each of the two Harps")
    parser.add_argument("--others", type=int, default=10, help="deals of each other game")
    parser.add_argument("--level", choices=["quick", "strong"], default="quick")
    parser.add_argument("--show", action="store_true", help="print every sentence")
    asked = parser.parse_args()
    claims = {source: Counter() for source in SOURCES}
    games, sentences, faults = Counter(), Counter(), 0
    for name in asked.games:
        for index in range(asked.harps if name in ("harp", "harp-strict") else asked.others):
            game = Game.deal(name, asked.first + index)
            advised = {"coach": coach_hints(game, asked.level)}
            advised["solver"] = [] if index % 10 else winning_hints(game.start)
            advised["review"] = [] if game.won else review_reason(game)
            for source, heard in advised.items():
                kinds, wrong = tally(heard)
                claims[source] += kinds
                games[source] += bool(heard)
                sentences[source] += sum(1 + bool(said.aside) for said in heard)
                faults += len(wrong)
                shown = [f"{said.move}: {said.reason} {said.aside or ''}" for said in heard]
                for line in shown * asked.show + wrong:
                    print(f"{name} {game.number}, {source}, {line}", flush=True)
    rows = {kind: [claims[s][kind] for s in SOURCES] for kind in sum(claims.values(), Counter())}
    rows = dict(sorted(rows.items(), key=lambda row: -sum(row[1])))
    rows["all claims"] = [claims[source].total() for source in SOURCES]
    for title, counts in (("sentences", sentences), ("games", games)):
        rows[title] = [counts[source] for source in SOURCES]
    print(f"{'':34}", *(f"{source:>8}" for source in SOURCES))
    for kind, counts in rows.items():
        print(f"{kind:34}", *(f"{count:8,}" for count in counts))
    print(f"{faults} at fault")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
