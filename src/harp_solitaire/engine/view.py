"""The player's view: what is face up, and what has been seen."""

from collections import Counter
from dataclasses import dataclass, fields
from itertools import chain
from typing import TYPE_CHECKING

from .cards import DECK, HIDDEN, Pile
from .moves import Move
from .table import Table

if TYPE_CHECKING:
    from random import Random

    from .position import Position

_FIELDS = tuple(field.name for field in fields(Table))


@dataclass(frozen=True, slots=True)
class View(Table):
    """A table on which every card that the player has not seen reads "??".

    The whole waste has been seen, and so has the stock from the second pass on.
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
        from .position import Position

        after = Position(*(getattr(self, name) for name in _FIELDS)).after(move)
        return View(*(getattr(after, name) for name in _FIELDS))

    def sample(self, rng: "Random") -> "Position":
        """A position that agrees with this view, with the unseen cards shuffled into its "??"."""
        from .position import Position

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
