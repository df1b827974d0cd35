"""The strong coach's choice of a line once the stock is known, by rollouts.

Once the stock is known, nothing is learnt until a card turns up. So any line is legal up to that
point, however the unseen cards lie. The candidates are the coach's own line, and the starts of the
solver's wins of some samples.
"""

import threading
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from ....engine import Position, View
from ....engine.position import as_position
from ....engine.position_queries import dealt, unseen_showing
from ...levels import AMPLE_PASSES, Limits
from ..cancelling import CancelledError, Uncompared, unless_cancelled
from ..plans import Plan, plans_to_a_new_card, without_cycles
from .racing import SURE, Candidate, Race, candidates, winner

_SAMPLES_SOLVED = 10
_SOLVER_WIDTH = 16
_MORE_SAMPLES, _WIDER = 20, 64
"""With several decks a narrow beam fails on most samples of a hard position, so it tries more."""
_SLIM = -2.25
"""Below this logit, in games with draws of several cards, trying more is slow and seldom pays."""
_RACE = Race(rounds=(6, 10, 20), edge=0.02, noise=0.6, halving=True)
"""Its scores are chances."""
_ROLLOUT = Limits(width=4, leaders=2, window=4, margin=45, retry_width=4, adjudicate=250)
_ROLLOUT_PLANS = 30
"""A rollout is truncated after so many plans."""
_KLONDIKE = Limits(width=10, leaders=5, window=4, margin=70, retry_width=16, adjudicate=300), 0.08
"""Klondike's limits and edge. A narrower search misses stock cards, so it takes them too early."""


def applies_to(table: Position | View) -> bool:
    """Whether the stock is known, and some card is not.

    Where the size of the draw keeps changing, a rollout would list too many moves.
    """
    known = table.pass_number > 1 or not table.stock
    unseen = any(table.face_down) or len(table.reserve) > 1
    return known and unseen and len(table.rules.draw) <= AMPLE_PASSES


def chosen_line(view: View, cancel: threading.Event | None = None) -> Plan:
    """A plan that runs on until a card turns up. If cancelled, it is the coach's own."""
    try:
        return cached_choice(view, Uncompared(cancel))
    except CancelledError:
        return plans_to_a_new_card(view, "strong")


@lru_cache(maxsize=256)
def cached_choice(view: View, given: Uncompared) -> Plan:
    from ... import rollouts

    own = plans_to_a_new_card(view, "strong")
    if own.value > SURE:
        return own
    pool = unless_cancelled(rollouts.samples(view), given.cancel)
    plans = own, *_solver_lines(view, pool, own.value)
    return _successive_halving(candidates(view, plans), pool)


def _wins(view: View, samples: Iterable[Position], value: float) -> Iterator[list[int]]:
    from ...endgame import quick_win

    more = view.rules.decks > 1 and (value > _SLIM or max(view.rules.draw) == 1)
    for turn, sample in enumerate(islice(samples, _MORE_SAMPLES if more else _SAMPLES_SOLVED)):
        line = quick_win(sample, _SOLVER_WIDTH, turn)
        if line := line or (quick_win(sample, _WIDER, turn) if more else []):
            yield line


def _solver_lines(view: View, samples: Iterable[Position], value: float) -> Iterator[Plan]:
    from ....kernel.packing import unpack

    start = as_position(view)
    for line in islice(_wins(view, samples, value), _SAMPLES_SOLVED):
        for moves, tables, _ in without_cycles(start, unpack(start, line)):
            if unseen_showing(tables[-1]):
                yield Plan(tuple(moves), tuple(tables[:-1]), (), value)
                break


def _successive_halving(field: list[Candidate], samples: Iterator[Position]) -> Plan:
    """The best candidate's plan. The first candidate is the coach's own."""
    from ...rollouts import roll_out

    def score(end: Position, sample: Position) -> float:
        stopped = not unseen_showing(end)
        return 0.0 if stopped else roll_out(dealt(end, sample), limits, _ROLLOUT_PLANS)

    own = field[0].end
    klondike = own.rules.decks == 1 and not own.rules.reserve
    limits, edge = _KLONDIKE if klondike else (_ROLLOUT, _RACE.edge)
    return winner(_RACE._replace(edge=edge if unseen_showing(own) else 0), field, samples, score)
