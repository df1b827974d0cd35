"""What may move where. Only face-up cards matter, so a position and a view share this."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from ..messages import Message
from . import refusals
from .boards import board_svg, board_text
from .cards import DECK, HIDDEN, Card, Pile, shifted
from .errors import FormatError, IllegalMoveError, quoted, wrong_type
from .house import house_rules
from .moves import DRAW, REDEAL, Move
from .rules import Rules

COLUMN_NAMES = tuple(str(number) for number in range(1, 17))
FOUNDATION_NAMES = tuple(f"f{number}" for number in range(1, 17))
_CARDS = frozenset(DECK)
_COLUMN_INDEX = {name: index for index, name in enumerate(COLUMN_NAMES)}
_FOUNDATION_INDEX = {name: index for index, name in enumerate(FOUNDATION_NAMES)}
_NONE = 16  # An index past the last pile of any table.


@cache
def next_home(top: Card, base_rank: str) -> Card | None:
    """The card that follows `top` on a foundation, or None if `top` completes it."""
    rank = shifted(top[0], 1)
    return None if rank == base_rank else rank + top[1]


@lru_cache(maxsize=4096)
def _under_run(column: Pile, rules: Rules) -> int:
    under = max(len(column) - 1, 0)
    while under and column[under - 1] in rules.builds_on(column[under]):
        under -= 1
    return under


@dataclass(frozen=True, slots=True)
class Table:
    """Piles are listed bottom to top, except the stock, whose first card is drawn first."""

    rules: Rules
    columns: tuple[Pile, ...]
    face_down: tuple[int, ...]
    stock: Pile
    waste: Pile
    reserve: Pile
    foundations: tuple[Pile, ...]
    pass_number: int = 1
    base_rank: str = "A"

    @property
    def cards_home(self) -> int:
        """How many cards are on the foundations."""
        return sum(map(len, self.foundations))

    @property
    def won(self) -> bool:
        return self.cards_home == self.rules.pack_size

    @property
    def last_pass(self) -> bool:
        return self.pass_number == self.rules.passes

    @property
    def hides_stock(self) -> bool:
        """Whether a draw would show cards that the player has not seen."""
        return self.pass_number == 1 and self.rules.has_luck

    @property
    def under_runs(self) -> tuple[int, ...]:
        """How many cards lie under each column's run. Outside open games, those face down."""
        if not self.rules.is_open:
            return self.face_down
        return tuple(_under_run(column, self.rules) for column in self.columns)

    def run(self, column: int | str) -> Pile:
        """The cards that are built on one another at the end of a column. Columns count from 1."""
        if (index := _COLUMN_INDEX.get(str(column), _NONE)) >= len(self.columns):
            raise IllegalMoveError(refusals.no_pile(str(column)))
        return self.columns[index][self.under_runs[index] :]

    def cards_moved(self, move: Move | str) -> Pile:
        """The card that a legal move names, and any that go with it. A draw or redeal has none."""
        card, source, _ = self.check(move)
        pile = self.pile(source) if card else ()
        return pile and pile[-1 - pile[::-1].index(card) :]

    def pile(self, name: str) -> Pile:
        """The cards of the pile that the notation calls `name`."""
        if (index := _COLUMN_INDEX.get(name, _NONE)) < len(self.columns):
            return self.columns[index]
        if (index := _FOUNDATION_INDEX.get(name, _NONE)) < len(self.foundations):
            return self.foundations[index]
        if name == "r" and self.rules.reserve:
            return self.reserve
        if name in ("w", "stock"):
            return self.waste if name == "w" else self.stock
        if not isinstance(name, str):
            raise wrong_type("A pile's name", 'text like "3" or "w"', name)
        raise IllegalMoveError(refusals.no_pile(name))

    def legal_moves(self) -> list[Move]:
        """Every legal move. Each foundation that takes a card gives a move of its own."""
        moves = [DRAW] if self.stock else [REDEAL] if self.waste and not self.last_pass else []
        rules = self.rules
        tops = [
            (name, c[-1] if c else None)
            for name, c in zip(COLUMN_NAMES, self.columns, strict=False)
        ]
        for source, card, alone in self._free_cards():
            if card == HIDDEN:
                continue  # A move on a view turned it up, so nobody knows what it is.
            fits = rules.builds_on(card)
            for target, top in tops:
                if (top in fits if top else rules.fills_space(card)) and target != source:
                    moves.append(Move(card, source, target))
            if alone and source[0] != "f":
                moves += [Move(card, source, home) for home in self.homes_for(card)]
        return moves

    def distinct_moves(self) -> list[Move]:
        """The legal moves, less any that differ from an earlier one only in which pile serves.

        Foundations that take or give the same card are alike, and so are spaces. Moving a whole
        column to a space changes nothing.
        """
        distinct: dict[Move, Move] = {}
        for move in self.legal_moves():
            card, source, target = move
            if target.isdigit() and not self.pile(target):
                if source.isdigit() and self.cards_moved(move) == self.pile(source):
                    continue
                target = ""
            piles = ("f" if pile[:1] == "f" else pile for pile in (source, target))
            distinct.setdefault(Move(card, *piles), move)
        return [*distinct.values()]

    def homes_for(self, card: Card) -> list[str]:
        """The foundations that would take `card`."""
        base = self.base_rank
        return [
            name
            for name, pile in zip(FOUNDATION_NAMES, self.foundations, strict=False)
            if (next_home(pile[-1], base) == card if pile else card[0] == base)
        ]

    def check(self, move: Move | str) -> Move:
        """The move with a bare "f" replaced by its pile, or IllegalMoveError naming the rule."""
        if not isinstance(move, Move):
            move = Move.parse(move)
        if move in (DRAW, REDEAL):
            self._check_stock(move)
            return move
        if move.card not in _CARDS:
            raise FormatError(Message("notation.move_not_parsed", given=quoted(move.card)))
        card, source, target = move
        if source == "f":
            homes = zip(FOUNDATION_NAMES, self.foundations, strict=False)
            source = next((name for name, pile in homes if pile[-1:] == (card,)), "")
            if not source:
                raise IllegalMoveError(Message("refusals.absent_from_foundations", card=card))
        alone = self._check_lift(card, source)
        if source == target:
            raise IllegalMoveError(Message("refusals.same_pile", card=card))
        if target[:1] == "f":
            target = self._check_home(card, source, target, alone)
        else:
            self._check_column(card, target, alone)
        return move if move == (card, source, target) else Move(card, source, target)

    def to_json(self) -> dict[str, Any]:
        """The table as plain lists and dicts, which `read_position` reads back."""
        house = house_rules(self.rules)
        return {
            "game": self.rules.game,
            **({"rules": house} if house else {}),
            "columns": [list(column) for column in self.columns],
            "face_down": list(self.face_down),
            "stock": list(self.stock),
            "waste": list(self.waste),
            "reserve": list(self.reserve),
            "foundations": [list(pile) for pile in self.foundations],
            "pass": self.pass_number,
            "base_rank": self.base_rank,
        }

    def __str__(self) -> str:
        """A text board, which `read_record` reads back."""
        return board_text(self.to_json())

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))

    def _repr_svg_(self) -> str:
        return board_svg(self.to_json())

    def _free_cards(self) -> Iterator[tuple[str, Card, bool]]:
        """Each card that may be picked up: its pile, and whether it comes alone."""
        for name, pile in (("w", self.waste), ("r", self.reserve)):
            if pile:
                yield name, pile[-1], True
        for name, column, under in zip(COLUMN_NAMES, self.columns, self.under_runs, strict=False):
            for index in range(under, len(column)):
                card = column[index]
                if index == len(column) - 1:
                    yield name, card, True
                # Where ranks wrap, a long run can hold a card twice. A move means the later one.
                elif self.rules.leads_run(card) and card not in column[index + 1 :]:
                    yield name, card, False
        if self.rules.take_back:
            for name, pile in zip(FOUNDATION_NAMES, self.foundations, strict=False):
                if pile:
                    yield name, pile[-1], True

    def _check_stock(self, move: Move) -> None:
        if move == DRAW:
            if not self.stock:
                raise IllegalMoveError(Message("refusals.stock_empty"))
        elif self.stock:
            raise IllegalMoveError(Message("refusals.stock_left"))
        elif self.last_pass:
            raise IllegalMoveError(Message("refusals.last_pass", count=self.pass_number))
        elif not self.waste:
            raise IllegalMoveError(Message("refusals.waste_empty"))

    def _check_lift(self, card: Card, source: str) -> bool:
        """Refuses a card that cannot be picked up. Returns whether no cards lie on it."""
        pile = self.pile(source)
        if source[0] == "f" and not self.rules.take_back:
            raise IllegalMoveError(refusals.take_back(self.rules))
        if pile[-1:] == (card,) and source != "stock":
            return True
        if not source.isdigit():
            raise IllegalMoveError(refusals.covered(source))
        # A face-down card gets the same refusal as one that is elsewhere, to keep it secret.
        if card not in pile[self.face_down[int(source) - 1] :]:
            raise IllegalMoveError(Message("refusals.absent", card=card, column=int(source)))
        if self.rules.is_open and card not in self.run(source):
            raise IllegalMoveError(Message("refusals.not_a_run", card=card))
        return False

    def _check_home(self, card: Card, source: str, target: str, alone: bool) -> str:
        if source[0] == "f":
            raise IllegalMoveError(Message("refusals.between_foundations"))
        if not alone:
            raise IllegalMoveError(Message("refusals.run_home"))
        if target == "f":
            if not (homes := self.homes_for(card)):
                raise IllegalMoveError(
                    Message("refusals.no_foundation", card=card, rank=self.base_rank)
                )
            return homes[0]
        pile = self.pile(target)
        if next_home(pile[-1], self.base_rank) == card if pile else card[0] == self.base_rank:
            return target
        if not pile:
            raise IllegalMoveError(Message("refusals.foundation_start", rank=self.base_rank))
        if len(pile) == 13:
            raise IllegalMoveError(Message("refusals.foundation_full"))
        raise IllegalMoveError(Message("refusals.foundation", card=card, onto=pile[-1]))

    def _check_column(self, card: Card, target: str, alone: bool) -> None:
        column = self.pile(target)
        if not target.isdigit():
            raise IllegalMoveError(refusals.target(target))
        if not alone and not self.rules.leads_run(card):
            raise IllegalMoveError(refusals.run(self.rules))
        if not column:
            if not self.rules.fills_space(card):
                raise IllegalMoveError(Message("refusals.space"))
        elif column[-1] not in self.rules.builds_on(card):
            raise IllegalMoveError(Message("refusals.column", card=card, onto=column[-1]))
