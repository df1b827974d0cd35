"""Standard and Vegas scoring."""

from .moves import REDEAL, Move
from .position import Position


def points_after(points: int, before: Position, move: Move, after: Position) -> int:
    """The standard points for play so far, once `move` has been added to them."""
    if move == REDEAL:
        if before.rules.draw_in(before.pass_number) == 1:
            points -= 100
        elif after.pass_number >= 4:
            points -= 20
    elif move.target[0] == "f":
        points += 10
    elif move.source == "w":
        points += 5
    elif move.source[0] == "f":
        points -= 15
    if after.face_down != before.face_down:
        points += 5
    return max(points, 0)


def timed_score(points: int, seconds: float, won: bool) -> int:
    """The standard score with the clock on."""
    whole = int(seconds)
    bonus = 700_000 // whole if won and whole > 30 else 0
    return max(points - 2 * (whole // 10), 0) + bonus


def vegas_score(position: Position) -> int:
    return vegas_for(position.cards_home, position.rules.pack_size)


def vegas_for(cards_home: int, pack_size: int) -> int:
    return 5 * cards_home - pack_size
