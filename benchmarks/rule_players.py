"""The coach against the best rule player of each game, deal by deal.

python benchmarks/rule_players.py DEALS GAME...

The best is chosen on the very deals that are compared, which favours the rule players.
"""

import sys

from harp_solitaire import survey

PLAYERS = (("greedy", ()), ("strategies", ()), ("strategies", "leave-kings"), ("habits", ()))


def main() -> None:
    count, *games = sys.argv[1:]
    deals = range(1, int(count) + 1)
    for game in games:
        others = [survey.run(name, deals, game=game, without=off) for name, off in PLAYERS]
        coach, best = survey.run("coach", deals, game=game), max(others, key=lambda one: one.rate)
        print(coach, best, coach.against(best), sep="\n", end="\n\n", flush=True)


if __name__ == "__main__":
    main()
