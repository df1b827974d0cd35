"""Chances: how often the usual coach wins, over all the ways that the unseen cards could lie."""

import math
import operator
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from ...engine import DRAW, HIDDEN, Game, Move, Position, View
from ...engine.arguments import as_game, as_moves, check_cancel
from ...engine.cards import Card, Pile
from ...engine.position import as_position
from ...engine.position_queries import after_seen_moves, unseen_showing
from ...engine.table import Table
from .. import LEVELS, looks_first
from ..calibration import chance_of
from .cancelling import stop_if
from .coaching import CurrentPlan, plan_under_way
from .plans import Plan, cached_plan

_STOCKS_SAMPLED = 24
USUAL_ROLLOUT = LEVELS["quick"]._replace(adjudicate=400)
_DIGITS = 3


@dataclass(frozen=True, slots=True)
class Option:
    move: Move
    chance: float
    """After the move, averaged over what it might turn up."""


@dataclass(frozen=True, slots=True)
class Rollout:
    chance: float
    error: float
    """The standard error of the chance."""
    results: tuple[float, ...]
    """One for each sample. A view's samples are the same whatever moves are tried on them."""


def options(game: Game | Table, *, cancel: threading.Event | None = None) -> list[Option]:
    """Every legal move with its chance, best first. Only seen cards count."""
    game = as_game(game)
    check_cancel(cancel)
    if game.won:
        return []
    current = plan_under_way(game)
    view = current.view
    found = [Option(move, _chance_after(view, move, cancel)) for move in view.legal_moves()]
    return sorted(found, key=lambda option: (-option.chance, option.move != current.move))


def rollout(game: Game | Table, moves: Sequence[Move | str] = (), *, samples: int = 100) -> Rollout:
    """The chance after some moves, from the coach's play on `samples` deals of the unseen cards.

    Only the last of the moves may show a new card, since the rest would depend on it.
    """
    from .. import rollouts

    if operator.index(samples) < 2:
        raise ValueError(f"samples must be 2 or more, not {samples}.")
    view, moves = as_game(game).view, as_moves("moves", moves)
    after_seen_moves(view, moves)
    results = []
    for position in islice(rollouts.samples(view), samples):
        for move in moves:
            position = position.after(move)
        results.append(rollouts.roll_out(position, USUAL_ROLLOUT))
    return Rollout(*mean_and_error(results), tuple(results))


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    """The mean and its standard error. `fsum` makes them the same on every machine."""
    mean = math.fsum(values) / len(values)
    variance = math.fsum((value - mean) * (value - mean) for value in values) / (len(values) - 1)
    return mean, math.sqrt(variance / len(values))


def chance_now(current: CurrentPlan) -> float:
    """The usual coach's chance, whichever level made the plan."""
    return chance(current.view, current.plan if current.level == "quick" else None)


def chance(view: View, plan: Plan | None = None) -> float:
    """The chance of a win, by the value of the usual coach's plan. Pass the plan if it is made."""
    if looks_first(view):
        return _chance_after(view, DRAW)
    plan = plan or cached_plan(view, "quick")
    return round(chance_of(plan.value, view.rules, HIDDEN in view.stock), _DIGITS)


def _chance_after(view: View, move: Move, cancel: threading.Event | None = None) -> float:
    stop_if(cancel)
    outcomes = Counter(position.view for position in _outcomes(view, move))
    total = math.fsum(chance(after) * ways for after, ways in outcomes.items())
    return round(total / outcomes.total(), _DIGITS)


def _outcomes(view: View, move: Move) -> Iterator[Position]:
    """Equally likely tables after a move and any look through the stock that follows it.

    If the move shows one card, there is a table for each unseen card. If it shows several, the
    tables are samples.
    """
    from ..rollouts import samples

    table = as_position(view).after(move)
    showing = unseen_showing(table)
    if showing > 1 or looks_first(table) or looks_first(view):
        for sample in islice(samples(view), _STOCKS_SAMPLED):
            position = sample.after(move)
            while looks_first(position):
                position = position.after(DRAW)
            yield position
    elif showing:
        yield from (_with_shown(table, card) for card in view.unseen)
    else:
        yield table


def _with_shown(table: Position, card: Card) -> Position:
    def shown(pile: Pile) -> Pile:
        return (*pile[:-1], card) if pile[-1:] == (HIDDEN,) else pile

    columns = tuple(map(shown, table.columns))
    return replace(table, columns=columns, waste=shown(table.waste), reserve=shown(table.reserve))
