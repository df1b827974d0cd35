"""Moves that make progress: they turn a card, shrink the stock, send a card up or clear a column.

None of these can be undone by another, so a player who makes only such moves cannot loop.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from ...engine import DRAW, REDEAL, Move, View
from ...engine.cards import Card
from ...engine.table import COLUMN_NAMES
from ...habits.places import Places

T = TypeVar("T")


class Candidate(NamedTuple):
    """A move, or a few that only pay off together. The other fields describe the last of them."""

    moves: tuple[Move, ...]
    source: int | None
    """A column's index, or None for the waste and the reserve."""
    target: int | None
    """A column's index, or None for a foundation."""
    turns: bool = False
    empties: bool = False


class Candidates(Places):
    def from_pile(self, card: Card, pile: str) -> list[Candidate]:
        """Every move of the top card of the waste or the reserve."""
        turns = pile == "r"
        candidates = [
            Candidate((Move(card, pile, COLUMN_NAMES[target]),), None, target, turns)
            for target in self.columns_for(card)
        ]
        if self.goes_home(card):
            candidates.append(Candidate((Move(card, pile, "f"),), None, None, turns))
        return candidates

    def on_table(self) -> Iterator[Candidate]:
        """The moves from the reserve and the columns that make progress."""
        view = self.view
        if view.reserve:
            yield from self.from_pile(view.reserve[-1], "r")
        for source, column in enumerate(view.columns):
            if not column:
                continue
            name, down = COLUMN_NAMES[source], view.under_runs[source]
            head, alone = column[down], len(column) == down + 1
            turns = bool(down or view.reserve)
            if self.goes_home(column[-1]):
                move = Move(column[-1], name, "f")
                yield Candidate((move,), source, None, alone and turns, alone and not turns)
            # Where a run wraps round to its first card's twin, that card cannot be named.
            if alone or (view.rules.leads_run(head) and head not in column[down + 1 :]):
                for target in self.columns_for(head):
                    if target != source and (turns or target != self.space):
                        move = Move(head, name, COLUMN_NAMES[target])
                        yield Candidate((move,), source, target, turns, not turns)


def stock_move(view: View) -> Move | None:
    """The draw or the redeal, if either is allowed."""
    if view.stock:
        return DRAW
    return REDEAL if view.waste and not view.last_pass else None


def idle_passes(view: View, last_play: int) -> int:
    """The whole passes since pass `last_play`. Only those at the draw's final size count."""
    return max(0, view.pass_number - max(last_play + 1, len(view.rules.draw)))


def pick(rng: Random, choices: Sequence[T]) -> T:
    # Python promises that random() never changes; it makes no such promise for choice().
    return choices[int(rng.random() * len(choices))]
