"""The part of a better line that makes its point, and how far ahead one must look to find it."""

from collections.abc import Sequence
from functools import partial

from ...coach.levels import RUNGS
from ...coach.planning.plans import cached_plan, plans_to_a_new_card
from ...engine import Move, Position, View
from ...engine.position_queries import cards_to_free, on_any_foundation

BEYOND_THE_LADDER = RUNGS[-1] + 1
"""The depth of a line that no rung finds."""


def telling_moves(table: Position, played: Move, line: Sequence[Move]) -> tuple[Move, ...]:
    """The line, as far as the first move after which the move played is no longer on offer.

    That is a card freed, or a draw: a draw covers the waste's card, and follows any move that the
    player drew too soon to make.
    """
    left, drawing_settles = cards_to_free(table), not played.card or played.source == "w"
    for count, move in enumerate(line):
        if not move.card and drawing_settles:
            return tuple(line[: count + bool(played.card)] or line[:1])
        table = table.after(move)
        if cards_to_free(table) < left or on_any_foundation(move) == on_any_foundation(played):
            return tuple(line[: count + 1])
    return tuple(line)


def depth_of(view: View, played: Move, better: Sequence[Move]) -> int:
    """The fewest moves ahead at which the coach plays `better`'s last move before the mistake."""
    mistake, goal = on_any_foundation(played), on_any_foundation(better[-1])
    if goal == mistake:  # The mistake is one of order.
        goal = on_any_foundation(better[0])
    for ahead in range(1, BEYOND_THE_LADDER):
        line = plans_to_a_new_card(view, partial(cached_plan, level=ahead)).moves
        if next((m for m in map(on_any_foundation, line) if m in (goal, mistake)), None) == goal:
            return ahead
    return BEYOND_THE_LADDER
