"""Whole games by the survey's plain players."""

import random

from harp_solitaire import Game
from harp_solitaire.survey.players.habits import HabitsPlayer
from harp_solitaire.survey.players.simple import GreedyPlayer, RandomPlayer
from harp_solitaire.survey.players.strategies import StrategyPlayer

PLAYERS = {
    "random": RandomPlayer,
    "greedy": GreedyPlayer,
    "strategies": lambda rng: StrategyPlayer(rng, without=["leave-kings"]),
    "habits": lambda _: HabitsPlayer(),
}


def played_by(player, name, number, rules=None, most=600):
    game, choose = Game.deal(name, number, rules), PLAYERS[player](random.Random(number))
    while not game.won and len(game.moves) < most and (move := choose(game.view)):
        game.play(move)
    return game
