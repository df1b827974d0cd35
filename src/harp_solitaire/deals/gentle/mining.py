"""Finds gentle deals: those that a panel of careless players gets furthest with.

Each player is the coach's search, three moves deep, with noise in place of its network. So
it plays whatever frees a card, and breaks ties in a way of its own. None of them peeks. They try
only deals whose low cards lie near the top. Those are ranked by successive halving, and kept only
if the solver wins them.
"""

import argparse
from collections.abc import Iterable
from functools import cache
from heapq import nsmallest

import numpy as np

from ...coach.driver import play
from ...coach.families import ROWS
from ...coach.levels import Limits
from ...coach.network import HIDDEN_UNITS
from ...engine import GAMES, Position, Rules
from ...engine.deals import deal
from ...kernel.buffers import Array, weights_in_words
from ...solver import solve

FIRST_DEAL = 20_000_001
"""Above the deals that anything is trained or measured on."""
_ROUNDS = (1, 3, 8, 28)
"""How many more players try each deal in each round. After each, a quarter go on."""
_NOISE = 9
_SEARCH = Limits(width=2, leaders=1, window=1, margin=40, retry_width=2, ahead=3)
_KEPT = {"harp": 120, "harp-strict": 40}
_KEPT_OF_OTHERS = 20
_DEALT_FOR_EACH = 4000
_TRIED_FOR_EACH = 130
_COST_OF_COVERING = {"A": 9, "2": 4, "3": 2, "4": 1}
"""For each card that lies on one of these. A regression on the panel's scores gave the ratios."""
_COST_OF_A_LATE_ACE = 0.3
"""For each card before it in the stock."""
_NODES = 400_000


@cache
def _player(number: int) -> Array:
    noise = np.random.RandomState(number).randint(-_NOISE, _NOISE + 1, (ROWS, HIDDEN_UNITS))
    return weights_in_words(noise.astype(np.int16))


def ranked(rules: Rules, numbers: Iterable[int]) -> list[int]:
    """The deals that reach the last round, the gentlest first."""
    scores, first = dict.fromkeys(numbers, 0), 0
    for count in _ROUNDS:
        if first:
            scores = {n: scores[n] for n in _best_first(scores)[: (len(scores) + 3) // 4]}
        for number in scores:
            start = deal(rules, number)
            games = (play(start, _player(each), _SEARCH) for each in range(first, first + count))
            scores[number] += sum(game.home - game.left for game in games)
        first += count
    return _best_first(scores)


def _best_first(scores: dict[int, int]) -> list[int]:
    return sorted(scores, key=lambda number: -scores[number])


def _buried(start: Position) -> float:
    depths = (each for column in start.columns for each in enumerate(reversed(column)))
    aces = sum(place for place, card in enumerate(start.stock) if card[0] == "A")
    covered = sum(depth * _COST_OF_COVERING.get(card[0], 0) for depth, card in depths)
    return covered + _COST_OF_A_LATE_ACE * aces


def gentlest(rules: Rules, count: int) -> list[int]:
    numbers = range(FIRST_DEAL, FIRST_DEAL + count * _DEALT_FOR_EACH)
    tried = nsmallest(count * _TRIED_FOR_EACH, numbers, key=lambda n: _buried(deal(rules, n)))
    found: list[int] = []
    for number in ranked(rules, tried):
        if len(found) < count and solve(deal(rules, number), nodes=_NODES).verdict == "winnable":
            found.append(number)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description="Print lines for deals/gentle/gentle.txt.")
    parser.add_argument("games", nargs="*", default=[*GAMES], help="their ids (default: all)")
    for game in parser.parse_args().games:
        print(game, *gentlest(GAMES[game].rules, _KEPT.get(game, _KEPT_OF_OTHERS)), flush=True)


if __name__ == "__main__":
    main()
