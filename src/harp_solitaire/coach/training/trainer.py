"""Takes a learner through a curriculum, a round at a time."""

from collections.abc import Sequence
from concurrent.futures import Executor

from ...engine import rules_for
from ...kernel.buffers import weights_in_words
from .curriculum import Stage
from .learner import Learner, Rows
from .self_play import Record, play

GAMES_PER_ROUND = 200
_FIRST_DEAL = 1_000_000
"""Deals below this are kept for measuring."""


class Trainer:
    """All that training has done so far. Pickled, it is a checkpoint."""

    def __init__(self, start: Rows | None = None) -> None:
        self.learner = Learner(start)
        self.rounds = 0
        self._first_deal = _FIRST_DEAL * (1 if start is None else 10)

    def next_round(self, stages: Sequence[Stage], pool: Executor) -> list[float]:
        """Play a round's games, and return their results. After the last round there are none.

        The optimiser works meanwhile on the games before. Neither sees the other's work until the
        round is over, so the number of threads changes nothing.
        """
        done = self.rounds
        for stage in stages:
            if done < stage.rounds:
                break
            done -= stage.rounds
        else:
            return []
        network = weights_in_words(self.learner.network)

        def game(number: int) -> Record:
            rules = rules_for(stage.games[number % len(stage.games)])
            return play(rules, number, network, stage)

        first = self._first_deal + self.rounds * GAMES_PER_ROUND
        playing = pool.map(game, range(first, first + GAMES_PER_ROUND))
        high, low = stage.learning_rates
        for _ in range(stage.steps):
            self.learner.step(high + (low - high) * done / stage.rounds, stage.td_lambda)
        games = list(playing)
        self.learner.remember(games, stage.replay_window)
        self.rounds += 1
        return [game.result for game in games]
