"""How often players that had no part in choosing the gentle deals win them.

python benchmarks/gentle.py [GAME ...]
"""

import random
import sys
from pathlib import Path
from statistics import fmean

from harp_solitaire import GAMES, Game
from harp_solitaire.deals.gentle.collection import gentle_deals
from harp_solitaire.survey.players.strategies import StrategyPlayer

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.players import PLAYERS

TRIED = {
    "strategies": StrategyPlayer,
    "strategies without leave-kings": PLAYERS["strategies"],
    "habits": PLAYERS["habits"],
}
MOST_MOVES = 2000


def wins(player: str, name: str, number: int) -> bool:
    game, choose = Game.deal(name, number), TRIED[player](random.Random(number))
    while not game.won and len(game.moves) < MOST_MOVES and (move := choose(game.view)):
        game.play(move)
    return game.won


def main() -> None:
    for name in sys.argv[1:] or GAMES:
        gentle = gentle_deals(GAMES[name].rules)
        for player in TRIED:
            rates = [fmean(wins(player, name, n) for n in each) for each in (gentle, range(1, 101))]
            said = f"{rates[0]:.0%} of {len(gentle)} gentle deals, {rates[1]:.0%} of deals 1 to 100"
            print(f"{name}, {player}: {said}", flush=True)


if __name__ == "__main__":
    main()
