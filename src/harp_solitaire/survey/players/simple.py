"""The two simplest players. Each object plays one game."""

from random import Random

from ...engine import Move, View
from .candidates import Candidate, Candidates, idle_passes, pick, stock_move


class RandomPlayer:
    """Plays any legal move, each as likely as the next."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def __call__(self, view: View) -> Move | None:
        moves = view.legal_moves()
        return pick(self._rng, moves) if moves else None


class GreedyPlayer:
    """Plays any move that makes progress, and draws when there is none."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._places: Candidates | None = None
        self._last_play = 0

    def __call__(self, view: View) -> Move | None:
        candidates: list[Candidate] = []
        if self._places is None:
            self._places = Candidates(view)
            candidates += self._places.on_table()
        if view.waste:
            candidates += self._places.from_pile(view.waste[-1], "w")
        if not candidates:
            return None if idle_passes(view, self._last_play) else stock_move(view)
        self._places, self._last_play = None, view.pass_number
        return pick(self._rng, candidates).moves[0]
