"""A player that looks ahead without peeking. From this folder:

harp survey 1..200 --player sampling_player:SamplingPlayer --out sampling

It guesses the unseen cards, has the solver win that guess, and follows the win until a new card
shows. Then it guesses again.
"""

from random import Random

from harp_solitaire import HIDDEN, Move, View, solve

GUESSES, NODES = 3, 20_000


class SamplingPlayer:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.line: list[Move] = []

    def __call__(self, view: View) -> Move | None:
        if not self.line:
            wins = (solve(view.sample(self.rng), nodes=NODES).moves for _ in range(GUESSES))
            self.line = [*next(filter(None, wins), ())]
        if not self.line:  # No guess was won, so see what the stock brings.
            return next((move for move in view.legal_moves() if not move.card), None)
        move = self.line.pop(0)
        after = view.after(move)
        if any(pile[-1:] == (HIDDEN,) for pile in (after.waste, after.reserve, *after.columns)):
            self.line = []
        return move
