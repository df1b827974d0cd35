"""The chances through a game, as the evaluator gives them at each turn."""

import threading
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from ...coach.calibration import is_measured
from ...coach.chances.evaluator import Estimate, estimate, estimate_after
from ...coach.chances.luck import luck_of
from ...coach.planning.cancelling import stop_if
from ...coach.planning.coaching import CurrentPlan, next_plan, plan_under_way
from ...engine import Game, Move, Position
from ...engine.position import as_position
from ...engine.position_queries import shows_a_card
from ...engine.table import Table


class Evaluation(NamedTuple):
    current: CurrentPlan | None
    """None where the game went on to a win with no new card, so that the coach was not asked."""
    before: Estimate | None
    """None under house rules."""
    after: Estimate | None = None
    """Only if the move shows a card: the chance after it, over all the cards it could show."""
    luck: float = 0


def evaluations(
    positions: Sequence[Position], moves: Sequence[Move], cancel: threading.Event | None
) -> Iterator[tuple[int, Evaluation]]:
    """Each position that the game did not come back to, with its index."""
    measured, sure = is_measured(positions[0].rules), sure_from(positions)
    current = None
    for at in _without_loops(positions):
        stop_if(cancel)
        if at >= sure:
            yield at, Evaluation(None, Estimate(100) if measured else None)
            continue
        view = positions[at].view
        if current:
            current = next_plan(current, view, cancel)
        else:
            current = plan_under_way(Game(positions[at]), cancel=cancel)
        before = estimate(current, cancel) if measured else None
        if before and at < len(moves) and shows_a_card(positions[at], positions[at + 1]):
            blank, after = as_position(view).after(moves[at]), positions[at + 1].view
            chance = estimate_after(current, moves[at], cancel)
            yield at, Evaluation(current, before, chance, luck_of(blank, after, cancel))
        else:
            yield at, Evaluation(current, before)


def sure_from(positions: Sequence[Position]) -> int:
    """The first position from which the game was won with no new card. Past the end if none is."""
    if not positions[-1].won:
        return len(positions)
    at = len(positions) - 1
    while at and not shows_a_card(positions[at - 1], positions[at]):
        at -= 1
    return at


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
