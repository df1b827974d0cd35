"""Turn a card: positions where the coach needed several moves in a row to do it."""

from collections.abc import Iterator

from ....engine import Game, Position
from ....engine.game import positions_of
from ....engine.position import as_position
from ....engine.position_queries import shows_a_card, unseen_showing
from ..puzzle import Puzzle
from .grading import Found, key_of, obvious_move, steps, trial_and_error

MOST_MOVES = 8


def turn_a_card(game: Game) -> list[Found]:
    """A game's longest puzzle in which the obvious move fails, and one more for variety."""
    found = [each for start in _starts(game) if (each := _puzzle_at(start))]
    found.sort(key=lambda each: (not each.puzzle.other, -len(each.puzzle.line)))
    rest = found[1:]
    return [*found[:1], *rest[(game.number or 0) % 3 * len(rest) // 4 :][:1]]


def fewest_moves(table: Position, most: int) -> int | None:
    """The fewest moves that turn a card without drawing. None if that takes more than `most`."""
    level, seen = [table], {key_of(table)}
    for moves in range(1, most + 1):
        following = []
        for before in level:
            for _, after in steps(before, draws=False):
                if unseen_showing(after):
                    return moves
                if (key := key_of(after)) not in seen:
                    seen.add(key)
                    following.append(after)
        level = following
    return None


def _starts(game: Game) -> Iterator[Position]:
    """The start of each stretch of moves that turned a card without a draw."""
    positions, first = positions_of(game), 0
    for at, move in enumerate(game.moves):
        if not move.card or shows_a_card(positions[at], positions[at + 1]):
            if move.card and at > first:
                yield positions[max(first, at + 1 - MOST_MOVES)]
            first = at + 1


def _puzzle_at(start: Position) -> Found | None:
    table = as_position(start.view)
    moves = fewest_moves(table, MOST_MOVES)
    if not moves or moves < 2 or len([*steps(table, draws=False)]) < 3:
        return None
    solved = trial_and_error(table, lambda end: unseen_showing(end) > 0, moves, draws=False)
    # Only the top of the waste shows on the table.
    if not solved or sum(move.source == "w" for move in solved.line) > 1:
        return None
    obvious = obvious_move(table, draws=False)
    fails = not fewest_moves(table.after(obvious), moves - 1)
    return Found(Puzzle("turn", start, solved.line, (obvious,) if fails else ()), solved.effort)
