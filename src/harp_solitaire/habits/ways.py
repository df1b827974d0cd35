"""The moves that the habits call for.

Every place has a **cost**: how many face-down cards a card that is put there shuts in. A move is
made if it costs no more than it is worth.
"""

from collections.abc import Collection, Iterator
from functools import cached_property, reduce
from typing import NamedTuple

from ..engine import Move, Position, View
from ..engine.cards import Card
from ..engine.position import as_position
from ..engine.table import COLUMN_NAMES
from .places import Places

HABITS = ("kings", "wait", "count", "send-up", "fetch", "dig")

FREE = -9
"""The cost of a foundation, a space or a king's run. It puts such moves first."""
_ANY = 99
_SECOND_PLACE = 3
"""Taken off the cost where another column fits too, since the card can then move again."""
_MOST_FETCHED = 2


class Way(NamedTuple):
    """Moves that find a place for one card, or for each card of a run."""

    cost: int
    moves: tuple[Move, ...]


class Ways(Places):
    """What some habits would do on a table. A player who follows them cannot loop.

    Every way frees a card, empties a column, sends a card up, or moves a card from a stuck run to a
    freer column.
    """

    def __init__(self, view: View, on: Collection[str] = HABITS) -> None:
        super().__init__(view)
        self._on = on

    def __iter__(self) -> Iterator[tuple[int, Way]]:
        """Each thing that could be done, and what it is worth."""
        view, on = self.view, self._on
        if view.waste and (way := self._place(view.waste[-1], "w")):
            yield _ANY if "wait" not in on else 0 if view.last_pass else -1, way
        if view.reserve and (way := self._place(view.reserve[-1], "r")):
            yield len(view.reserve), way
        for index in self.heads:
            card, name, down = view.columns[index][-1], COLUMN_NAMES[index], view.face_down[index]
            if self.goes_home(card):
                eager = "send-up" in on or self.is_spare(card)
                yield 0, Way(FREE if eager else _ANY, (Move(card, name, "f"),))
            elif self.run_length(index) > 1:
                yield from self._shifts(index)
            if way := self._clear(index):
                yield down if "count" in on or not down else _ANY + down, way

    def _shifts(self, index: int) -> Iterator[tuple[int, Way]]:
        """Move the last card of a run: to let the one beneath go up, or to a better column."""
        (under, card), name = self.view.columns[index][-2:], COLUMN_NAMES[index]
        if not (way := self._onto_a_column(card, name, spaces=False)):
            return
        free, alone, down = way.cost == FREE, len(way.moves) == 1, self.view.face_down
        if "send-up" in self._on and free and alone and self.goes_home(under):
            yield -1, Way(FREE, (*way.moves, Move(under, name, "f")))
        shallower = alone and down[int(way.moves[0].target) - 1] < down[index]
        if "kings" in self._on and self.pins(index) and (free or shallower):
            yield way.cost + 1, way

    def _clear(self, index: int) -> Way | None:
        """Move all the face-up cards of a column: together if they may, or else one at a time."""
        view, name, head = self.view, COLUMN_NAMES[index], self.heads[index]
        down = view.face_down[index]
        run, spaces = view.columns[index][down:], bool(down or view.reserve)
        if not spaces and index in self.kings:
            return None
        if len(run) > 1 and view.rules.leads_run(head) and head not in run[1:]:
            return self._onto_a_column(head, name, spaces)
        if len(run) > 1 and "dig" not in self._on:
            return None
        table, whole = self, Way(FREE, ())
        for left, card in reversed([*enumerate(run)]):
            if not (way := table._place(card, name, spaces)):
                return None
            whole = Way(max(whole.cost, way.cost), whole.moves + way.moves)
            if left:
                after = reduce(Position.after, way.moves, as_position(table.view))
                table = Ways(after.view, self._on)
        return whole

    def _place(self, card: Card, source: str, spaces: bool = True) -> Way | None:
        if self.goes_home(card):
            return Way(FREE, (Move(card, source, "f"),))
        return self._onto_a_column(card, source, spaces)

    def _onto_a_column(self, card: Card, source: str, spaces: bool) -> Way | None:
        """The cheapest column, and of those the one with the smallest gap to fill."""
        places = [*self._reach.get(card, ())]
        if spaces and self.space is not None and self.view.rules.fills_space(card):
            places.append((self.space, ()))
        ways = (
            Way(
                self.cost(fill[0].card if fill else card, target),
                (*fill, Move(card, source, COLUMN_NAMES[target])),
            )
            for target, fill in places
            if COLUMN_NAMES[target] != source and all(move.source != source for move in fill)
        )
        return min(ways, key=lambda way: (way.cost, len(way.moves)), default=None)

    def cost(self, card: Card, target: int) -> int:
        """That of building a card on a column."""
        if not self.pins(target) and ("kings" in self._on or target not in self.heads):
            return FREE
        down = self.view.face_down[target]
        lone = down > 0 and self.run_length(target) == 1  # It could have moved by itself.
        return down + lone - _SECOND_PLACE * (len(self.wanted[card]) > 1)

    @cached_property
    def _reach(self) -> dict[Card, list[tuple[int, tuple[Move, ...]]]]:
        """For each card, the columns that take it, and the moves that must first fill a gap."""
        view, spare = self.view, {}
        if "fetch" in self._on:
            homes = (pile[-1] for pile in view.foundations if pile and view.rules.take_back)
            spare = dict.fromkeys(homes, "f") | dict.fromkeys(view.waste[-1:], "w")
        reach: dict[Card, list[tuple[int, tuple[Move, ...]]]] = {}
        for target in self.heads:
            end, fill = view.columns[target][-1], tuple[Move, ...]()
            while True:
                for card in self.builders[end]:
                    reach.setdefault(card, []).append((target, fill))
                fillers = [card for card in self.builders[end] if card in spare]
                if not fillers or len(fill) == _MOST_FETCHED:
                    break
                end = max(fillers, key=lambda card: spare[card] == "w")
                fill += (Move(end, spare[end], COLUMN_NAMES[target]),)
        return reach
