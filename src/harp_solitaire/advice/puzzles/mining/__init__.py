"""Finding puzzles in the coach's games. A deal gives the same ones on every machine."""

from collections.abc import Iterator
from math import inf

from ....coach.planning.coaching import play_out
from ....engine import Game
from ..collection import Entry
from ..puzzle import Puzzle
from .choices import better_to_build, better_to_wait, choice
from .endings import win_from_here
from .grading import rating_for
from .themes import themes_of
from .turns import turn_a_card

DEALS = range(1, 899)
"""The deals behind the shipped puzzles. Odd ones are dealt as Harp, even ones as Strict Harp."""
_LAST_DEALS = {turn_a_card: 420, win_from_here: 600, better_to_wait: inf, better_to_build: inf}
"""The rarer a kind, the more games are searched for it. Later deals give only choices."""


def restated(entry: Entry) -> Entry:
    """The same question and answer, with today's chances and the coach's lines of today."""
    if entry.kind != "choice":
        return entry
    puzzle = Puzzle.parse(entry.text)
    return entry._replace(text=str(choice(puzzle.position, puzzle.line[0], puzzle.other[0])))


def mine(deal: int) -> Iterator[Entry]:
    game = play_out(Game.deal("harp" if deal % 2 else "harp-strict", deal))
    for finder, last in _LAST_DEALS.items():
        for puzzle, effort in finder(game) if deal <= last else ():
            yield Entry(deal, rating_for(effort), themes_of(puzzle), str(puzzle))
