"""The key moments of an analysis, as puzzles."""

from collections.abc import Iterable

from ...engine import Game
from ...engine.game import positions_of
from ...engine.position import as_position
from ..analysis.moments import Moment
from .puzzle import LONGEST, Puzzle


def mistakes_in(game: Game, moments: Iterable[Moment]) -> tuple[str, ...]:
    """Each puzzle's text. It gives away no unseen card, since the game may not be over."""
    puzzles = (
        Puzzle(
            "mistake",
            as_position(positions_of(game)[moment.at].view),
            moment.line,
            (*moment.played, *moment.continuation),
            (min(round(100 * moment.cost), 99),),
        )
        for moment in moments
        if moment.line
    )
    return tuple(text for text in map(str, puzzles) if len(text) <= LONGEST)
