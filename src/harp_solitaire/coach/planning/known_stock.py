"""The choice of a line once the stock is known, by rollouts.

Once the stock is known, nothing is learnt until a card turns up. So any line is legal up to that
point, however the unseen cards lie. The candidates are the search's own line, and the starts of the
solver's wins of some samples. The strong level chooses so in every pass. The usual level does as
passes or unseen cards run out, since a line that the search misses can then be the only win.
"""

import math
import threading
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count, islice
from typing import NamedTuple

from ...engine import Position, View
from ...engine.position import as_position, as_view
from ...engine.position_queries import dealt, unseen_showing
from ...engine.table import Table
from ..calibration import chance_of, clip_logit
from ..levels import AMPLE_PASSES, ROLLOUT, Level, Limits, draws_freely, searches_widely
from ..threads import in_parallel
from .cancelling import CancelledError, Uncompared, unless_cancelled
from .plans import Plan, cached_plan, plans_to_a_new_card, value_of, without_cycles
from .racing import SURE, Candidate, Race, candidates, winner


class _Effort(NamedTuple):
    samples: int
    """How many the solver is given."""
    widths: tuple[int, ...]
    """Those of the solver's beams, each tried if the last has failed."""
    race: Race
    """Its scores are chances."""
    rollout: Limits
    plans: int
    """A rollout is truncated after so many."""


class _Field(NamedTuple):
    candidates: list[Candidate]
    """The first is the search's own line."""
    used: int
    """How many of the view's samples the solver saw. The race takes those that follow."""


_MOST_LINES = 10
_USUAL = _Effort(6, (16,), Race((4, 8, 12), 0.03, 0.6, halving=True), ROLLOUT, 25)
_WHEN_STUCK = 64, 256
"""The widths of the solver's beams where even the wide search sees no way on."""
_ENDING = 14
"""With no more unseen cards than these, the usual level need not wait for the last pass."""
_FEW_UNSEEN = 6
"""With no more than these, a wider beam costs little."""
_STRONG = _Effort(
    10, (16,), Race((6, 10, 20), 0.02, 0.6, halving=True), Limits(3, 2, 4, 25, 4, 0, 250), 30
)
_SLIM = -2.25
"""Below this logit, in games with draws of several cards, trying more is slow and seldom pays."""


def applies_to(table: Table, level: Level) -> bool:
    """Whether the stock is known, and some card is not.

    Where the size of the draw keeps changing, a rollout would list too many moves.
    """
    known = not table.hides_stock or not table.stock
    unseen = (any(table.face_down) or len(table.reserve) > 1) and not unseen_showing(table)
    worth_it = level == "strong" or (level == "quick" and _is_ending(table))
    return known and unseen and worth_it and len(table.rules.draw) <= AMPLE_PASSES


def _is_ending(table: Table) -> bool:
    few_left = sum(table.face_down) + len(table.reserve) <= _ENDING
    return table.last_pass or (few_left and not draws_freely(table))


def chosen_line(view: View, level: Level, cancel: threading.Event | None = None) -> Plan:
    """A plan that runs on until a card turns up. If cancelled, it is the search's own."""
    try:
        return cached_choice(view, level, Uncompared(cancel))
    except CancelledError:
        return own_line(view, level)


def own_line(view: View, level: Level) -> Plan:
    return plans_to_a_new_card(view, lambda seen: cached_plan(seen, level))


def gives_up(line: Plan) -> bool:
    """Whether a whole line leads to no new card."""
    return line.value == -math.inf and not (line.moves and unseen_showing(line.end))


@lru_cache(maxsize=1024)
def line_if_still_stuck(view: View) -> Plan | None:
    """The usual level's line, unless a quick look finds a way on.

    Giving up is its slowest answer, so it does not try so hard at each later move of a lost game.
    """
    from .. import rollouts

    own = plans_to_a_new_card(view, lambda seen: cached_plan(seen, "quick", wide=False))
    wins = _wins(rollouts.samples(view), _effort(view, "quick", own.value))
    return own if gives_up(own) and not any(wins) else None


def lines_to_race(view: View, level: Level, cancel: threading.Event | None = None) -> list[Plan]:
    """The lines of which `chosen_line` is one. They take far less time than the race does."""
    try:
        return [each.plan for each in cached_field(view, level, Uncompared(cancel)).candidates]
    except CancelledError:
        return [own_line(view, level)]


@lru_cache(maxsize=1024)
def cached_choice(view: View, level: Level, given: Uncompared) -> Plan:
    from .. import rollouts

    field, used = cached_field(view, level, given)
    pool = unless_cancelled(islice(rollouts.samples(view), used, None), given.cancel)
    effort = _effort(view, level, field[0].plan.value)
    if len(field) > 1 and searches_widely(view, level):
        field = in_parallel(_valued, unless_cancelled(field, given.cancel))
        effort = effort._replace(race=_with_priors(effort.race))
    return _successive_halving(field, pool, effort)


def _with_priors(race: Race) -> Race:
    """Narrow rollouts lose most hard tables, so the usual search's value of each line counts too.

    That value already favours the search's own line, which so needs less of an edge.
    """
    return race._replace(prior_samples=8, edge=0.01)


def _valued(candidate: Candidate) -> Candidate:
    end = candidate.end
    if not unseen_showing(end):
        return candidate
    return candidate._replace(prior=chance_of(clip_logit(value_of(as_view(end))), end.rules, False))


@lru_cache(maxsize=320)  # More than one hint can ask for, or each would evict the next.
def cached_field(view: View, level: Level, given: Uncompared) -> _Field:
    from .. import rollouts

    own, taken = own_line(view, level), count()
    if own.value > SURE:
        return _Field(candidates(view, [own]), 0)
    counted = (sample for sample, _ in zip(rollouts.samples(view), taken, strict=False))
    pool = unless_cancelled(counted, given.cancel)
    lines = [*_solver_lines(view, _wins(pool, _effort(view, level, own.value)), own.value)]
    if not lines and own.value == -math.inf:
        tries = (
            [*_solver_lines(view, wins, own.value)] for wins in _last_resorts(view, level, pool)
        )
        lines = next(filter(None, tries), [])
    return _Field(candidates(view, [own, *lines]), next(taken))


def _effort(view: View, level: Level, value: float) -> _Effort:
    rules = view.rules
    if level == "quick":
        return _USUAL._replace(widths=(16, 128)) if len(view.unseen) <= _FEW_UNSEEN else _USUAL
    if rules.decks == 1 and not rules.reserve:
        # A narrower search misses Klondike's stock cards, so it takes them too early.
        wider = Limits(width=6, leaders=3, window=4, margin=40, retry_width=16, adjudicate=300)
        return _STRONG._replace(race=_STRONG.race._replace(edge=0.08), rollout=wider)
    if rules.decks > 1 and (value > _SLIM or max(rules.draw) == 1):
        # With several decks a narrow beam fails on most samples of a hard position.
        return _STRONG._replace(samples=20, widths=(16, 64))
    return _STRONG


def _wins(samples: Iterable[Position], effort: _Effort) -> Iterator[list[int]]:
    from ..endgame import quick_win

    for turn, sample in enumerate(islice(samples, effort.samples)):
        yield from islice(filter(None, (quick_win(sample, w, turn) for w in effort.widths)), 1)


def _last_resorts(
    view: View, level: Level, samples: Iterator[Position]
) -> Iterator[Iterator[list[int]]]:
    """The wins from each way to try before giving up: the whole solver, and then wider beams."""
    from ..endgame import NODES, solved

    if len(view.unseen) <= _FEW_UNSEEN:
        wins = (solved(sample, NODES // 8).win for sample in islice(samples, _USUAL.samples))
        yield filter(None, wins)
    for width in _WHEN_STUCK if searches_widely(view, level) else ():
        yield islice(_wins(samples, _USUAL._replace(widths=(width,))), 2)


def _solver_lines(view: View, wins: Iterable[list[int]], value: float) -> Iterator[Plan]:
    from ...kernel.packing import unpack

    start = as_position(view)
    for line in islice(wins, _MOST_LINES):
        for moves, tables, _ in without_cycles(start, unpack(start, line)):
            if unseen_showing(tables[-1]):
                yield Plan(tuple(moves), tuple(tables[:-1]), (), value)
                break


def _successive_halving(
    field: list[Candidate], samples: Iterator[Position], effort: _Effort
) -> Plan:
    """The best candidate's plan. The first candidate is the search's own."""
    from ..rollouts import roll_out

    def score(end: Position, sample: Position) -> float:
        stopped = not unseen_showing(end)
        return 0.0 if stopped else roll_out(dealt(end, sample), effort.rollout, effort.plans)

    race = effort.race if unseen_showing(field[0].end) else effort.race._replace(edge=0)
    return winner(race, field, samples, score)
