"""Build or wait: the card on the waste fits one column, and rollouts say whether to play it.

Many such choices matter for reasons that no one could see. A choice is kept only if its reason can
be seen: the better line turns a card within a few draws, and the worse line is slower. If building
is the worse choice, it must also do a plain harm.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from ....coach.chances.evaluator import estimate_of
from ....coach.chances.rollout import wins
from ....coach.chances.statistics import mean_and_error
from ....coach.checkpoints import network_for
from ....coach.driver import play
from ....coach.levels import Limits
from ....coach.rollouts import samples
from ....coach.search import VALUE
from ....engine import DRAW, Game, Move, Position, View
from ....engine.game import positions_of
from ....engine.position import as_position
from ....engine.position_queries import on_any_foundation, unseen_showing
from ...analysis.comparison import Variation, carried_on
from ...analysis.harms import harm_of
from ..puzzle import Puzzle
from .grading import Found

LEAST_LEAD = 0.15
_SURE = 1.645
"""Standard errors to spare, for 95% confidence."""
_SAMPLES, _ROUND = 48, 8
"""Whole games are slow, so a choice is dropped if its lead is too small after any round."""
_MOST_MOVES, _MOST_DRAWS = 14, 7
_SHALLOW = (Limits(1, 1, 1, 40, 1), Limits(2, 1, 2, 40, 2), Limits(4, 2, 3, 40, 4))


def better_to_wait(game: Game) -> list[Found]:
    choices = _choices(game)
    return _first(_puzzle_at(start, DRAW, build) for start, build, made in choices if made == DRAW)


def better_to_build(game: Game) -> list[Found]:
    choices = _choices(game)
    return _first(_puzzle_at(start, build, DRAW) for start, build, made in choices if made == build)


def _first(found: Iterator[Found | None]) -> list[Found]:
    return [*islice(filter(None, found), 1)]


def _choices(game: Game) -> Iterator[tuple[Position, Move, Move]]:
    """Each choice's position, its build and the coach's move. The stock must have been seen."""
    for position, made in zip(positions_of(game), game.moves, strict=False):
        if position.pass_number > 1 and position.stock and any(position.face_down):
            plays = [move for move in position.legal_moves() if move.card and move.source == "w"]
            if len(plays) == 1 and plays[0].target[0] != "f":
                yield position, plays[0], made


def _puzzle_at(start: Position, right: Move, wrong: Move) -> Found | None:
    view, table = start.view, as_position(start.view)
    better, worse = carried_on(view, [right]), carried_on(view, [wrong])
    if not _can_be_seen(table, better, worse):
        return None
    puzzle = _stated(start, better, worse)
    if puzzle.figures[0] - puzzle.figures[1] < 100 * LEAST_LEAD:
        return None
    if not _leads_in_rollouts(view, right, wrong):
        return None
    return Found(puzzle, _effort(view, puzzle.line, puzzle.other))


def _leads_in_rollouts(view: View, right: Move, wrong: Move) -> bool:
    leads = list[float]()
    for sample in islice(samples(view), _SAMPLES):
        leads.append(wins(sample.after(right)) - wins(sample.after(wrong)))
        if len(leads) % _ROUND == 0 and mean_and_error(leads).mean < LEAST_LEAD:
            return False
    lead, error = mean_and_error(leads)
    return lead - _SURE * error >= LEAST_LEAD


def choice(start: Position, right: Move, wrong: Move) -> Puzzle:
    """Each move has the coach's line after it, and the chance after it."""
    return _stated(start, carried_on(start.view, [right]), carried_on(start.view, [wrong]))


def _stated(start: Position, *both: Variation) -> Puzzle:
    table = as_position(start.view)
    line, other = (tuple(map(on_any_foundation, each.moves)) for each in both)
    # A puzzle's text has two digits for each figure.
    figures = tuple(min(estimate_of(table.after(each.moves[0])).points, 99) for each in both)
    return Puzzle("choice", start, line, other, figures)


def _can_be_seen(table: Position, better: Variation, worse: Variation) -> bool:
    draws = _draws(better.moves)
    soon = len(better.moves) <= _MOST_MOVES and draws <= min(_MOST_DRAWS, len(table.stock))
    if not soon or not unseen_showing(better.end):
        return False
    slower = worse.stops or _draws(worse.moves) > draws
    harmful = better.moves[0] != DRAW or harm_of(table, worse.moves[0], better.moves) is not None
    return slower and harmful


def _draws(line: Sequence[Move]) -> int:
    return sum(not move.card for move in line)


def _effort(view: View, better: Sequence[Move], worse: Sequence[Move]) -> int:
    """The moves of both lines, doubled for each shallow search that chooses wrongly."""

    def value(move: Move, limits: Limits) -> int:
        return int(play(view.after(move), network_for(view.rules), limits, plans=1).work[VALUE])

    misled = sum(value(better[0], limits) <= value(worse[0], limits) for limits in _SHALLOW)
    return (len(better) + min(len(worse), _MOST_MOVES)) << misled
