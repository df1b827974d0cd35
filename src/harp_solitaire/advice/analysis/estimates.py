"""The network's quick estimate of each move: the chance before it, and how much it gives up."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from ...coach.calibration import chance_of
from ...coach.planning.chances import chance
from ...coach.planning.plans import Plan, cached_plan, ends_plan, value_of
from ...engine import DRAW, HIDDEN, Move, Position, View
from ...engine.position import as_position
from ...engine.position_queries import on_any_foundation, shows_a_card
from ...engine.table import Table

_NOISE = 0.005
"""Two searches of equally good tables differ by about this much."""
_HOPELESS = 0.002
"""Below this chance moves are not judged: they can cost nothing, and searches are slowest."""


class Estimate(NamedTuple):
    chance: float
    drop: float = 0
    advised: tuple[Move, ...] = ()
    """The rest of the coach's plan."""


def estimates(
    positions: Sequence[Position], moves: Sequence[Move]
) -> Iterator[tuple[int, Estimate]]:
    """For each position that the game did not come back to, its index and its estimate."""
    # The moves after a won game's last new card are a sure win, with nothing to look up.
    last_unsure = len(moves)
    while positions[-1].won and last_unsure and not _shows(positions, last_unsure - 1):
        last_unsure -= 1
    last_unsure -= positions[-1].won

    plan, done, hopeless, before = None, 0, False, 0.0
    for at in _without_loops(positions):
        if at > last_unsure or hopeless:
            yield at, Estimate(1.0 if at > last_unsure else before)
        else:
            view = positions[at].view
            if not plan or plan.tables[done : done + 1] != (as_position(view),):
                plan, done = cached_plan(view, "quick"), 0
            before, advised = chance(view, plan), plan.moves[done:]
            hopeless, done = before < _HOPELESS, done + 1
            judged = at < len(moves) and not hopeless
            yield (
                at,
                Estimate(before, drop(view, moves[at], plan, advised) if judged else 0, advised),
            )
        if at < len(moves) and ends_plan(positions[at], positions[at + 1]):
            hopeless = False


def _shows(positions: Sequence[Position], at: int) -> bool:
    return shows_a_card(positions[at], positions[at + 1])


def _without_loops(positions: Sequence[Position]) -> Iterator[int]:
    """The positions' indices, skipping each stretch that comes back to where it began."""
    keys = [*map(_key, positions)]
    last, at = {key: at for at, key in enumerate(keys)}, 0
    while at < len(keys):
        yield last[keys[at]]
        at = last[keys[at]] + 1


def _key(table: Table) -> Hashable:
    rules = table.rules
    # With no limit, passes are alike once the stock is seen and the draw stops changing.
    lap = table.pass_number if rules.passes else min(table.pass_number, max(len(rules.draw), 2))
    return table.columns, table.face_down, table.waste, len(table.stock), len(table.reserve), lap


def drop(view: View, move: Move, plan: Plan, advised: Sequence[Move]) -> float:
    """The chance that a move gives up, compared with the plan. Any card it shows stays unknown."""
    if advised and on_any_foundation(advised[0]) == on_any_foundation(move):
        return 0
    table = as_position(view)
    after = table.after(move)
    if move == DRAW and shows_a_card(table, after):
        if not _plays_the_waste(plan):
            return 0  # Moves among the columns are still there after a draw.
        value = value_of(view, talon=False)
    elif shows_a_card(table, after):
        value = value_of(after.view)
    elif can_be_taken_back(table, move, after):
        return 0
    else:
        value = cached_plan(after.view, "quick").value
    with_plan, with_move = (
        chance_of(logit, view.rules, HIDDEN in view.stock) for logit in (plan.value, value)
    )
    return with_plan - with_move if with_plan - with_move > _NOISE else 0


def _plays_the_waste(plan: Plan) -> bool:
    from ...kernel import layout as at

    return any(move >> at.SOURCE_SHIFT & 31 == at.TALON for move in plan.line)


def can_be_taken_back(table: Position, move: Move, after: Position) -> bool:
    back = Move(move.card, move.target, move.source)
    return back in after.legal_moves() and after.after(back) == table
