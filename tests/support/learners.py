"""Players of many kinds and strengths, for measuring a level.

A player's name says who makes each turn. "3" is that rung, and "coach" the top one. "habits,dig"
lacks that habit, and "draw" only draws. "3/habits/4" changes player at each pass. "6+greedy@0.1"
has the second player take one turn in ten.
"""

import random
from functools import lru_cache

from harp_solitaire import DRAW, Game
from harp_solitaire.coach.planning.coaching import plan_under_way
from harp_solitaire.survey.players.habits import HabitsPlayer
from support.players import PLAYERS

_MOST_MOVES = 900


def played_as(player, name, number):
    game, rng, stages = Game.deal(name, number), random.Random(number), player.split("/")

    @lru_cache(maxsize=1)  # A plain player remembers the table, so each change needs a new one.
    def seated(who):
        return _turns_of(who, game, rng)

    def take_a_turn(who):
        made = len(game.moves)
        for move in seated(who)():
            game.play(move)
        return len(game.moves) > made

    while not game.won and len(game.moves) < _MOST_MOVES:
        main, _, other = stages[min(game.position.pass_number, len(stages)) - 1].partition("+")
        other, _, share = other.partition("@")
        stands_in = other and rng.random() < float(share)
        if not (stands_in and take_a_turn(other)) and not take_a_turn(main):
            break
    return game


def _turns_of(who, game, rng):
    if who == "draw":
        return lambda: [DRAW] if game.position.stock else []
    if who == "coach" or who.isdigit():
        return lambda: plan_under_way(game, "quick" if who == "coach" else int(who)).moves
    kind, *without = who.split(",")
    choose = HabitsPlayer(without) if kind == "habits" else PLAYERS[kind](rng)
    choose._last_play = game.position.pass_number - 1  # It has not sat through an idle pass.
    return lambda: _up_to_a_draw(game, choose)


def _up_to_a_draw(game, choose):
    while not game.won and (move := choose(game.view)):
        yield move
        if not move.card:
            return
