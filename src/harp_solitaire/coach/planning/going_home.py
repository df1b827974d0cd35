"""Playing out a game that is won. All wins score alike, so the search itself would dawdle."""

from collections.abc import Sequence
from random import Random

from ...engine import IllegalMoveError, Move, Position, View
from ...engine.autoplay import finishing_moves, needs_digging


def way_home(view: View) -> list[Move]:
    """The moves of the Finish button, if it is offered. They hold only up to a new card."""
    if needs_digging(view):
        return []
    return finishing_moves(view.sample(Random(0))) or []


def without_detours(start: Position, moves: Sequence[Move]) -> list[Move]:
    """The moves, less any shuffling of the table that the later ones can do without."""
    kept = list(moves)
    for index in reversed(range(len(kept))):
        _, source, target = kept[index]
        shuffles = target.isdigit() and source not in ("w", "r")
        if shuffles and _is_legal(start, shorter := _without(kept, index)):
            kept = shorter
    return kept


def _without(moves: list[Move], index: int) -> list[Move]:
    """One move is left out. If its card moves again, it does so from where it lay, or stays."""
    card, source, target = moves[index]
    before, after = moves[:index], moves[index + 1 :]
    for at, later in enumerate(after):
        if later[:2] == (card, target):
            joined = [] if later.target == source else [later._replace(source=source)]
            return before + after[:at] + joined + after[at + 1 :]
    return before + after


def _is_legal(table: Position, moves: Sequence[Move]) -> bool:
    try:
        for move in moves:
            table = table.after(move)
    except IllegalMoveError:
        return False
    return True
