"""The cheapest way to find a place for a card, or for each card of a run.

Every place has a **cost**: how many face-down cards a card that is put there shuts in.
"""

from collections.abc import Collection
from functools import cached_property, reduce
from typing import NamedTuple

from ..engine import Move, Position, View
from ..engine.cards import Card
from ..engine.position import as_position
from ..engine.table import COLUMN_NAMES
from .places import Places

FREE = -9
"""The cost of a foundation, a space or a king's run. It puts such moves first."""
_SECOND_PLACE = 3
"""Taken off the cost where another column fits too, since the card can then move again."""
_PLACE_COMING = 5
"""Added where the card that would be covered will soon have a free place of its own."""
_WIDEST_GAP = 2


class Route(NamedTuple):
    cost: int
    moves: tuple[Move, ...]
    fetches: bool = False
    """Whether a gap in a run is filled on the way."""


class Routes(Places):
    """`on` names the habits that the player has."""

    def __init__(self, view: View, on: Collection[str]) -> None:
        super().__init__(view)
        self.on = on

    def cost(self, card: Card, target: int) -> int:
        """That of building a card on a column."""
        if not self.pins(target) and ("kings" in self.on or target not in self.heads):
            return FREE
        down = self.view.under_runs[target]
        lone = down > 0 and self.run_length(target) == 1  # It could have moved by itself.
        coming = "look-ahead" in self.on and self.pins(target) and self.has_place_coming(target)
        second = len(self.wanted[card]) > 1
        return down + lone + _PLACE_COMING * coming - _SECOND_PLACE * second

    def has_place_coming(self, index: int) -> bool:
        """Whether a king's run can reach a column's first face-up card, by cards already seen."""
        return self.heads[index] in self._awaited

    def place(self, card: Card, source: str, spaces: bool = True) -> Route | None:
        if self.goes_home(card):
            return Route(FREE, (Move(card, source, "f"),))
        return self.onto_a_column(card, source, spaces)

    def onto_a_column(self, card: Card, source: str, spaces: bool) -> Route | None:
        """The cheapest column, and of those the one with the smallest gap to fill."""
        places = [*self._reach.get(card, ())]
        if spaces and self.space is not None and self.view.rules.fills_space(card):
            places.append((self.space, ()))
        saves = source == "w" and self.saves_places
        routes = (
            Route(
                self.cost(fill[0].card if fill else card, target),
                (*fill, Move(card, source, COLUMN_NAMES[target])),
                bool(fill),
            )
            for target, fill in places
            if COLUMN_NAMES[target] != source
            and not (fill and (saves or any(move.source == source for move in fill)))
        )
        return min(routes, key=lambda route: (route.cost, len(route.moves)), default=None)

    @property
    def saves_places(self) -> bool:
        """Whether the waste's card will come round again, and the player thinks of that."""
        view = self.view
        return "look-ahead" in self.on and view.rules.passes is not None and not view.last_pass

    def clearing(self, index: int) -> Route | None:
        """Move all the face-up cards of a column: together if they may, or else one at a time."""
        view, name, head = self.view, COLUMN_NAMES[index], self.heads[index]
        down = view.under_runs[index]
        run, spaces = view.columns[index][down:], bool(down or view.reserve)
        if not spaces and index in self.kings:
            return None
        if len(run) > 1 and view.rules.leads_run(head) and head not in run[1:]:
            return self.onto_a_column(head, name, spaces)
        if len(run) > 1 and "dig" not in self.on:
            return None
        table, whole = self, Route(FREE, ())
        for left, card in reversed([*enumerate(run)]):
            if not (route := table.place(card, name, spaces)):
                return None
            cost, fetches = max(whole.cost, route.cost), whole.fetches or route.fetches
            whole = Route(cost, whole.moves + route.moves, fetches)
            if left:
                after = reduce(Position.after, route.moves, as_position(table.view))
                table = Routes(after.view, self.on)
        return whole

    @cached_property
    def _awaited(self) -> set[Card]:
        view = self.view
        seen = {*view.stock, *(() if view.last_pass else view.waste)}
        awaited, ends = set[Card](), {view.columns[index][-1] for index in self.kings}
        for _ in range(_WIDEST_GAP + 1):
            builders = {card for end in ends for card in self.builders[end]}
            awaited, ends = awaited | builders, builders & seen
        return awaited

    @cached_property
    def _reach(self) -> dict[Card, list[tuple[int, tuple[Move, ...]]]]:
        """For each card, the columns that take it, and the moves that must first fill a gap."""
        view, spare = self.view, {}
        if "fetch" in self.on:
            homes = (pile[-1] for pile in view.foundations if pile and view.rules.take_back)
            spare = dict.fromkeys(homes, "f") | dict.fromkeys(view.waste[-1:], "w")
        reach: dict[Card, list[tuple[int, tuple[Move, ...]]]] = {}
        for target in self.heads:
            end, fill = view.columns[target][-1], tuple[Move, ...]()
            while True:
                for card in self.builders[end]:
                    reach.setdefault(card, []).append((target, fill))
                fillers = [card for card in self.builders[end] if card in spare]
                if not fillers or len(fill) == _WIDEST_GAP:
                    break
                end = max(fillers, key=lambda card: spare[card] == "w")
                fill += (Move(end, spare[end], COLUMN_NAMES[target]),)
        return reach
