"""Working out a game's chances while the player thinks, so that its review finds them cached.

Nothing is shown or stored, so it is no help to the player and is not counted as any.
"""

import threading
from collections.abc import Sequence

from ...advice.analysis.chances import evaluations
from ...coach.calibration import is_measured
from ...engine import Game, Position, View
from ...engine.game import positions_of
from ...engine.position_queries import shows_a_card
from ...play.results.reviews import MOST_MOVES


class Prefetcher:
    def __init__(self) -> None:
        self._done: list[View] = []

    def catch_up(self, game: Game, cancel: threading.Event) -> None:
        """Evaluate the positions that are new since the last call, even if that was cancelled."""
        if not is_measured(game.rules) or len(game.moves) > MOST_MOVES:
            return
        positions = positions_of(game)
        start = self._start(positions)
        del self._done[start:]
        for at, _ in evaluations(positions[start:], game.moves[start:], cancel):
            self._done += (each.view for each in positions[len(self._done) : start + at + 1])

    def _start(self, positions: Sequence[Position]) -> int:
        """The last new card among the positions done. The coach makes a new plan there."""
        start = 0
        for at, (done, position) in enumerate(zip(self._done, positions, strict=False)):
            if done != position.view:  # With real cards, naming one changes every position.
                break
            if at and shows_a_card(positions[at - 1], position):
                start = at
        return start
