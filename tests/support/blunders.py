"""A short game with one plain mistake, for reviews to find."""

from harp_solitaire import Game

NUMBER, BEFORE = 10306, ("draw",) * 4
PIN, BETTER = "TS:w-3", ("TC:1-3", "9H:4-3")
"""The black 10 from the waste takes the place that would empty a column."""
PINS = "The 10♠ pins the J♦"
"""How the coach's explanation begins."""


def pinned(*then):
    game = Game.deal("harp", NUMBER)
    for move in (*BEFORE, PIN, *then):
        game.play(move)
    return game
