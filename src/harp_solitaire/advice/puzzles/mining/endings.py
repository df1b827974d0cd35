"""Win from here: every card is seen, but sending cards up and drawing comes to a stop.

A hasty player takes over the coach's game once nothing is unseen, and only sends cards up and
draws. The puzzle is that player's last position that can still be won.
"""

from collections.abc import Sequence
from functools import reduce

from ....coach.endgame import solved
from ....engine import Game, IllegalMoveError, Move, Position
from ....engine.autoplay import playing_out, sending_up
from ....engine.game import positions_of
from ....engine.position_queries import positions_along
from ....kernel.packing import unpack
from ..puzzle import Puzzle
from .grading import Found, obvious_move, trial_and_error

_NODES = 20_000
_FEWEST_MOVES, _MOST_MOVES = 3, 10
_MOST_IN_TALON = 12
"""This many cards fit in a row on a small phone."""


def win_from_here(game: Game) -> list[Found]:
    seen = next((position for position in positions_of(game) if not position.view.unseen), None)
    if not seen or seen.won or _finishes(seen):
        return []
    for start in reversed(positions_along(seen, sending_up(seen))):
        if len(start.stock + start.waste) > _MOST_IN_TALON:
            break
        if win := solved(start, _NODES).win:
            return _puzzle_at(start, win)
    return []


def _puzzle_at(start: Position, win: list[int]) -> list[Found]:
    # The solver's line is a cheap first sign that the search below would find none short enough.
    ends = (
        table for _, (_, table) in zip(range(2 * _MOST_MOVES), unpack(start, win), strict=False)
    )
    found = any(map(_finishes, ends)) and trial_and_error(start, _finishes, _MOST_MOVES, draws=True)
    if not found or len(line := _needed(start, found.line)) < _FEWEST_MOVES:
        return []
    obvious = obvious_move(start, draws=True)
    loses = solved(start.after(obvious), _NODES).lost
    return [Found(Puzzle("win", start, line, (obvious,) if loses else ()), found.effort)]


def _finishes(table: Position) -> bool:
    return playing_out(table) is not None


def _needed(start: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """The line without the moves that it can do without."""
    for at in reversed(range(len(line))):
        shorter = (*line[:at], *line[at + 1 :])
        try:
            line = shorter if _finishes(reduce(Position.after, shorter, start)) else line
        except IllegalMoveError:
            continue
    return tuple(line)
