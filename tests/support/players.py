"""Whole games by the survey's plain players."""

import random
from itertools import count

from harp_solitaire import Game
from harp_solitaire.habits.ways import HABITS
from harp_solitaire.survey.players.habits import HabitsPlayer
from harp_solitaire.survey.players.simple import GreedyPlayer, RandomPlayer
from harp_solitaire.survey.players.strategies import StrategyPlayer

PLAYERS = {
    "random": RandomPlayer,
    "greedy": GreedyPlayer,
    "strategies": lambda rng: StrategyPlayer(rng, without=["leave-kings"]),
    "habits": lambda _: HabitsPlayer(),
    "six habits": lambda _: HabitsPlayer(["look-ahead", "order"]),
    **{f"without {habit}": lambda _, habit=habit: HabitsPlayer([habit]) for habit in HABITS},
}


def played_by(player, name, number, rules=None, most=600):
    game, choose = Game.deal(name, number, rules), PLAYERS[player](random.Random(number))
    while not game.won and len(game.moves) < most and (move := choose(game.view)):
        game.play(move)
    return game


def learners_games(name, first=1, least_moves=0):
    """Endless games by the two players that are most like people, in turn."""
    games = (played_by(("strategies", "six habits")[n % 2], name, n) for n in count(first))
    return (game for game in games if len(game.moves) >= least_moves)


def up_to(whole, count):
    game = Game(whole.start)
    for move in whole.moves[:count]:
        game.play(move)
    return game
