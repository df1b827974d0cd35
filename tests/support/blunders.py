"""A short game with one plain mistake, for reviews to find."""

from harp_solitaire import Game

NUMBER, BEFORE = 2, ("draw",) * 4
PIN, BETTER = "6H:w-4", ("6D:1-4", "KH:6-1")
"""The red 6 from the waste takes the place that would empty a column for a king."""


def pinned(*then):
    game = Game.deal("harp", NUMBER)
    for move in (*BEFORE, PIN, *then):
        game.play(move)
    return game
