"""A position, which has every card in its place, and the player's view of one.

They share a file because each can be made from the other.
"""

from collections import Counter
from dataclasses import dataclass, fields
from itertools import chain
from operator import attrgetter
from random import Random
from typing import TypeVar

from .cards import DECK, HIDDEN, Pile
from .errors import wrong_type
from .moves import DRAW, REDEAL, Move
from .table import Table

T = TypeVar("T")

_fields_of = attrgetter(*(field.name for field in fields(Table)))


@dataclass(frozen=True, slots=True)
class Position(Table):
    """An immutable, hashable position. A card that nobody has seen yet may be "??"."""

    def after(self, move: Move | str) -> "Position":
        """The position that `move` leads to. Raises IllegalMoveError."""
        move = self.check(move)
        columns, face_down, foundations = self.columns, self.face_down, self.foundations
        stock, waste, reserve, pass_number = self.stock, self.waste, self.reserve, self.pass_number
        if move == DRAW:
            count = self.rules.draw_in(pass_number)
            stock, waste = stock[count:], waste + stock[:count]
        elif move == REDEAL:
            stock, waste, pass_number = waste, (), pass_number + 1
        else:
            card, source, target = move
            pile = self.pile(source)
            cut = len(pile) - 1 - pile[::-1].index(card)
            left, moved = pile[:cut], pile[cut:]
            if source == "w":
                waste = left
            elif source == "r":
                reserve = left
            elif source[0] == "f":
                foundations = _with(foundations, source[1:], left)
            else:
                if not left and reserve:
                    left, reserve = reserve[-1:], reserve[:-1]
                columns = _with(columns, source, left)
                if cut and cut == face_down[int(source) - 1]:
                    face_down = _with(face_down, source, cut - 1)
            if target[0] == "f":
                foundations = _with(foundations, target[1:], self.pile(target) + moved)
            else:
                columns = _with(columns, target, self.pile(target) + moved)
        return Position(
            self.rules,
            columns,
            face_down,
            stock,
            waste,
            reserve,
            foundations,
            pass_number,
            self.base_rank,
        )

    @property
    def view(self) -> "View":
        """This position as the player knows it."""
        columns = zip(self.columns, self.face_down, strict=True)
        return View(
            self.rules,
            tuple((HIDDEN,) * down + column[down:] for column, down in columns),
            self.face_down,
            (HIDDEN,) * len(self.stock) if self.hides_stock else self.stock,
            self.waste,
            (HIDDEN,) * (len(self.reserve) - 1) + self.reserve[-1:],
            self.foundations,
            self.pass_number,
            self.base_rank,
        )

    @property
    def is_known(self) -> bool:
        """Whether it has no "??"."""
        return not any(HIDDEN in pile for pile in (self.stock, self.reserve, *self.columns))


@dataclass(frozen=True, slots=True)
class View(Table):
    """A table on which every card that the player has not seen reads "??".

    The whole waste has been seen. So has the stock, from the second pass on or if it is shown.
    """

    @property
    def unseen(self) -> Pile:
        """The cards behind all the "??", in a fixed order that says nothing of where they lie."""
        seen = Counter(
            chain(*self.columns, *self.foundations, self.stock, self.waste, self.reserve)
        )
        return tuple(card for card in DECK for _ in range(self.rules.decks - seen[card]))

    def after(self, move: Move | str) -> "View":
        """Look ahead without peeking: a card that the move shows stays "??", and cannot move."""
        return as_view(as_position(self).after(move))

    def sample(self, rng: Random) -> Position:
        """A position that agrees with this view, with the unseen cards shuffled into its "??"."""
        if not hasattr(rng, "random"):
            raise wrong_type("rng", "a random.Random", rng)
        # Python promises the same numbers from `random()` in every version, but not from `shuffle`.
        cards = sorted(self.unseen, key=lambda _: rng.random())

        def filled(pile: Pile) -> Pile:
            return tuple(cards.pop() if card == HIDDEN else card for card in pile)

        return Position(
            self.rules,
            tuple(map(filled, self.columns)),
            self.face_down,
            filled(self.stock),
            filled(self.waste),
            filled(self.reserve),
            self.foundations,
            self.pass_number,
            self.base_rank,
        )


def as_position(table: Table) -> Position:
    """A view as something that moves can be played on. Cards that turn up stay "??"."""
    return Position(*_fields_of(table))


def as_view(table: Table) -> View:
    """A table that came from a view, as a view again. Unlike `Position.view`, it hides nothing."""
    return View(*_fields_of(table))


def _with(piles: tuple[T, ...], number: str, value: T) -> tuple[T, ...]:
    changed = [*piles]
    changed[int(number) - 1] = value
    return tuple(changed)
