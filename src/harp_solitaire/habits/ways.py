"""The moves that the habits call for. Moves are made if they cost no more than they are worth."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from ..engine import Move, View
from ..engine.cards import Card, rank_of
from ..engine.position import as_position, as_view
from ..engine.table import COLUMN_NAMES
from .routes import FREE, Route, Routes

HABITS = ("wait", "send-up", "kings", "fetch", "look-ahead", "order", "count", "dig")
_LOW_RANK = 5
"""A card of this rank or lower can soon go up, so it is not worth a place on a column."""

_ANY = 99
_URGENT = 3
"""Added to a move's worth after the first pass, or if a king is waiting for a space."""
_LAST_CARD = 2
"""Added to the worth of turning a column's last face-down card."""
_FIRST = 20
"""More than any other move gains."""
_MOVES_TO_MAKE_ROOM = 2


class Way(NamedTuple):
    """Moves that do one thing."""

    habit: str
    """The one that calls for them, or that holds them back."""
    moves: tuple[Move, ...]
    gain: int
    """Their worth, less their cost. Below 0, they are held back."""


class Ways(Routes):
    """What some habits would do on a table. A player who follows them cannot loop.

    Every way frees a card, empties a column, sends a card up, or moves a card from a stuck run to a
    freer column.
    """

    def __init__(self, view: View, on: Collection[str] = HABITS) -> None:
        super().__init__(view, on)

    def on_offer(self) -> list[Way]:
        """Also those that are held back. Room is made only in the last pass, as a last resort."""
        ways = [*self._at_a_glance()]
        if "look-ahead" in self.on and self.view.last_pass and all(way.gain < 0 for way in ways):
            stuck = not ways and not self.view.stock
            ways += filter(None, [self._making_room(_MOVES_TO_MAKE_ROOM, stuck, {self.view})])
        return ways

    def allows(self, move: Move) -> bool:
        """Whether a build is worth its cost. It plays the waste's card, or turns a card."""
        cost = self.cost(move.card, int(move.target) - 1)
        if move.source == "w":
            return cost <= self._worth_of_the_waste and not self._is_saved(move.card)
        down = self.view.under_runs[int(move.source) - 1]
        return cost <= down + self._extra_worth(down)

    def _at_a_glance(self) -> Iterator[Way]:
        view = self.view
        yield from self._from_the_waste()
        if view.reserve and (route := self.place(view.reserve[-1], "r")):
            yield Way(_habit_for(route, "count"), route.moves, len(view.reserve) - route.cost)
        for index in self.heads:
            card = view.columns[index][-1]
            if self.goes_home(card):
                cost = FREE if "send-up" in self.on or self.is_spare(card) else _ANY
                yield Way("send-up", (Move(card, COLUMN_NAMES[index], "f"),), -cost)
            elif self.run_length(index) > 1:
                yield from self._shifts(index)
            yield from self._opening(index)

    def _from_the_waste(self) -> Iterator[Way]:
        view = self.view
        if not view.waste or not (route := self.place(view.waste[-1], "w")):
            return
        card, _, target = route.moves[-1]
        if (gain := self._worth_of_the_waste - route.cost) < 0:
            yield Way("wait", route.moves, gain)
        elif target != "f" and self._is_saved(card):
            yield Way("look-ahead", route.moves, -1)
        else:
            yield Way(_habit_for(route, "wait"), route.moves, gain)

    @property
    def _worth_of_the_waste(self) -> int:
        return _ANY if "wait" not in self.on else 0 if self.view.last_pass else -1

    def _is_saved(self, card: Card) -> bool:
        """Whether the waste's card is left to go up when it comes round."""
        return self.saves_places and "wait" in self.on and rank_of(card) <= _LOW_RANK

    def _shifts(self, index: int) -> Iterator[Way]:
        """Move the last card of a run: to let the one beneath go up, or to a better column."""
        (under, card), name = self.view.columns[index][-2:], COLUMN_NAMES[index]
        if not (route := self.onto_a_column(card, name, spaces=False)):
            return
        free, alone, down = route.cost == FREE, not route.fetches, self.view.under_runs
        if "send-up" in self.on and free and alone and self.goes_home(under):
            yield Way("send-up", (*route.moves, Move(under, name, "f")), -1 - FREE)
        shallower = alone and down[int(route.moves[0].target) - 1] < down[index]
        if "kings" in self.on and self.pins(index) and (free or shallower):
            yield Way(_habit_for(route, "kings"), route.moves, 1 + _FIRST * ("order" in self.on))

    def _opening(self, index: int) -> Iterator[Way]:
        """Turn a column's next card, or empty the column."""
        if not (route := self.clearing(index)):
            return
        down = self.view.under_runs[index]
        gain = (down if "count" in self.on or not down else _ANY + down) - route.cost
        extra = self._extra_worth(down) if "order" in self.on else 0
        if gain < 0:
            habit = "count" if gain + extra < 0 else "order"
        elif self._takes_apart(route, index):
            habit = "fetch" if route.fetches else "dig"
        else:
            habit = _habit_for(route, "count")
        yield Way(habit, route.moves, gain + extra)

    def _extra_worth(self, down: int) -> int:
        view = self.view
        if down:
            return _URGENT * (view.pass_number > 1) + _LAST_CARD * (down == 1)
        waiting = [*view.waste[-1:], *(self.heads[i] for i in self.heads if view.under_runs[i])]
        return _URGENT * (self.space is None and any(card[0] == "K" for card in waiting))

    def _takes_apart(self, route: Route, index: int) -> bool:
        own = [move for move in route.moves if move.source == COLUMN_NAMES[index]]
        return len(own) > 1 and any(move.target != "f" for move in own)

    def _making_room(self, most: int, any_place: bool, tried: set[View]) -> Way | None:
        """Up to `most` moves, and then a way to play the waste's card or to open a column."""
        for move in self._sideways(any_place):
            view = as_view(as_position(self.view).after(move))
            if view in tried:
                continue
            tried.add(view)
            then = Ways(view, self.on)
            ways = [*then._from_the_waste(), *(w for i in then.heads for w in then._opening(i))]
            way = max(ways, key=lambda way: way.gain, default=None)
            if not way or (way.gain < 0 and not any_place):
                way = then._making_room(most - 1, any_place, tried) if most > 1 else None
            if way:
                return Way("look-ahead", (move, *way.moves), 0)
        return None

    def _sideways(self, any_place: bool) -> Iterator[Move]:
        """Moves that show nothing new: of a run's last card, or of a foundation's."""
        view = self.view
        cards = [
            (view.columns[i][-1], COLUMN_NAMES[i]) for i in self.heads if self.run_length(i) > 1
        ]
        if "fetch" in self.on and view.rules.take_back:
            cards += [(pile[-1], "f") for pile in view.foundations if pile]
        for card, source in cards:
            for target in self.columns_for(card):
                fills = target == self.space and card[0] != "K"  # Filling it again could loop.
                if not fills and (any_place or not self.pins(target)):
                    yield Move(card, source, COLUMN_NAMES[target])


def _habit_for(route: Route, otherwise: str) -> str:
    if route.fetches:
        return "fetch"
    if route.moves[-1].target == "f":
        return "send-up"
    return "kings" if route.cost == FREE else otherwise
