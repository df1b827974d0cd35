"""Key moments: the moves that cost most, each confirmed by fresh rollouts before it is shown.

The cost stated is always the evaluator's. The largest of many estimates may be large by chance, so
the rollouts only decide whether a move is called a mistake.
"""

import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from ...coach.chances.evaluator import estimate, estimate_after, noise
from ...coach.planning.coaching import CurrentPlan
from ...engine import Move, Position
from ...engine.position import as_position
from ...engine.position_queries import on_any_foundation
from ...habits.lessons import Lessons
from ...messages import Message, paragraph
from ..teaching.report_card import misses_among
from .comparison import carried_on, is_worse
from .explanations import explain
from .foresight import depth_of, telling_moves
from .harms import Theme

MOST = 5
LEAST_COST = 5
"""In points."""
_MOST_TESTED = 8
_FEW_MOVES = 4


@dataclass(frozen=True, slots=True)
class Moment:
    at: int
    """How many moves were played before it."""
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    """The start of `line`: only the moves that make its point."""
    cost: float
    why: Message
    theme: Theme
    continuation: tuple[Move, ...]
    """The coach's best line after the move played. It ends at a new card."""
    line: tuple[Move, ...] = ()
    """The coach's whole line, up to the first move that shows a new card."""
    depth: int = 1
    """How many moves ahead one must see to prefer it. 11 stands for any more than 10."""
    habit: str | None = None
    """The habit that the move missed, if it missed one."""

    @property
    def place(self) -> tuple[bool, bool, int]:
        """Moments are listed by this: those that a person could have found come first."""
        return len(self.better) > _FEW_MOVES, self.depth > _FEW_MOVES, self.at

    def to_json(self) -> dict[str, Any]:
        """The fields as plain values, with moves in their notation."""
        lines = ("played", "better", "continuation", "line")
        spelled = {name: [*map(str, getattr(self, name))] for name in lines}
        sentences = self.why.sentences
        in_short = paragraph(sentences[: 1 + (sentences[0].kind == "explanations.better_way")])
        return asdict(self) | spelled | {"in_short": in_short}


class Doubt(NamedTuple):
    """A move that may be a mistake."""

    at: int
    current: CurrentPlan
    played: Move
    cost: int
    """In points."""


def key_moments(
    doubts: Iterable[Doubt], cancel: threading.Event | None, progress: Callable[[float], None]
) -> Iterator[Moment]:
    """The costliest first, so that none is later displaced."""
    tested, found = _worth_testing(doubts), 0
    for done, doubt in enumerate(tested):
        progress(done / len(tested))
        if found < MOST and (moment := confirmed(doubt, cancel)):
            found += 1
            yield moment


def _worth_testing(doubts: Iterable[Doubt]) -> list[Doubt]:
    """Of moves that ignore the same plan, only the worst."""
    by_goal: dict[Move | int, Doubt] = {}
    for doubt in sorted(doubts, key=lambda doubt: -doubt.cost):
        if doubt.cost >= LEAST_COST and doubt.current.moves:
            goal = doubt.current.moves[-1]
            by_goal.setdefault(on_any_foundation(goal) if goal.card else doubt.at, doubt)
    return list(by_goal.values())[:_MOST_TESTED]


def confirmed(doubt: Doubt, cancel: threading.Event | None) -> Moment | None:
    at, current, played, cost = doubt
    view, table = current.view, as_position(current.view)
    if not current.moves or can_be_taken_back(table, played):
        return None
    before, after = estimate(current, cancel), estimate_after(current, played, cancel)
    if before.points - after.points <= noise(before, after):
        return None
    better, worse = carried_on(view, current.moves), carried_on(view, [played])
    if not is_worse(view, worse, better, cost / 100, cancel):
        return None
    theme, why = explain(table, worse.moves, better.moves)
    telling = telling_moves(table, played, better.moves)
    misses = misses_among(Lessons(view).breaches(played), current.line)
    return Moment(
        at,
        (played,),
        telling,
        cost / 100,
        why,
        theme,
        continuation=worse.moves[1:],
        line=better.moves,
        depth=depth_of(view, played, telling),
        habit=misses[0].habit if misses else None,
    )


def can_be_taken_back(table: Position, move: Move) -> bool:
    after, back = table.after(move), Move(move.card, move.target, move.source)
    return back in after.legal_moves() and after.after(back) == table
