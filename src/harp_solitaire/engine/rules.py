"""Rules as data: the few settings that tell one game of the family from another."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from ..messages import Message
from .cards import DECK, Card, is_red, shifted
from .errors import RulesError

MAX_DRAW = 10
MAX_PASSES = 99


@dataclass(frozen=True, slots=True)
class Rules:
    """The rules of a game. Get them from `rules_for`."""

    game: str
    """The id of the named game that these rules are, or are a house version of."""
    decks: int = 2
    columns: int = 9
    draw: tuple[int, ...] = (1,)
    """Cards turned by one draw, for each pass. The last figure serves for later passes."""
    passes: int | None = 3
    """None is unlimited."""
    runs: Literal["none", "king", "any"] = "king"
    spaces: Literal["king", "any"] = "king"
    take_back: bool = True
    reserve: int = 0
    """Cards dealt to a reserve, which refills spaces. Each column then starts with one card."""
    wrap: bool = False
    """A dealt card sets the foundations' first rank, and ranks go round from king to ace."""
    shape: Literal["rising", "falling"] = "rising"
    """Whether the deal's columns grow longer or shorter from left to right."""
    face_up: Literal["top", "columns", "all"] = "top"
    """Each column's last card, all of the columns' cards, or those and the stock's order too."""

    def __post_init__(self) -> None:
        if not 1 <= self.decks <= 4:
            raise RulesError(Message("house.deck_range"))
        if not 4 <= self.columns <= 16:
            raise RulesError(Message("house.column_range"))
        if self.cards_laid_out > self.pack_size:
            raise RulesError(
                Message(
                    "house.too_few_cards",
                    width=self.columns,
                    needed=self.cards_laid_out,
                    count=self.decks,
                    cards=self.pack_size,
                )
            )
        if self.reserve and (self.shape != "rising" or self.is_open):
            rule = "face_up" if self.is_open else "shape"
            raise RulesError(Message("house.not_with_a_reserve", rule=rule))
        if self.passes is not None and not 1 <= self.passes <= MAX_PASSES:
            raise RulesError(Message("house.pass_range", most=MAX_PASSES))
        if not self.draw or not all(1 <= count <= MAX_DRAW for count in self.draw):
            raise RulesError(Message("house.draw_range", most=MAX_DRAW))
        if len(self.draw) > (self.passes or MAX_PASSES):
            raise RulesError(
                Message(
                    "house.too_many_draws", given=len(self.draw), passes=self.passes or MAX_PASSES
                )
            )

    @property
    def pack_size(self) -> int:
        return 52 * self.decks

    @property
    def foundations(self) -> int:
        return 4 * self.decks

    @property
    def cards_laid_out(self) -> int:
        """How many cards the deal puts on the table. The rest are the stock."""
        in_columns = self.columns if self.reserve else self.columns * (self.columns + 1) // 2
        return in_columns + self.reserve + self.wrap

    @property
    def is_open(self) -> bool:
        """Whether the columns are dealt face up. Their cards then need not form runs."""
        return self.face_up != "top"

    @property
    def has_luck(self) -> bool:
        """Whether the deal hides any card."""
        return self.face_up != "all"

    def draw_in(self, pass_number: int) -> int:
        """How many cards one draw turns in this pass."""
        return self.draw[min(pass_number, len(self.draw)) - 1]

    def builds_on(self, card: Card) -> frozenset[Card]:
        """The cards that `card` may be put on in a column."""
        return _builds_on(card, self.wrap)

    def fills_space(self, card: Card) -> bool:
        return self.spaces == "any" or card[0] == "K"

    def leads_run(self, card: Card) -> bool:
        """Whether `card` may be moved together with the cards built on it."""
        return self.runs == "any" or (self.runs == "king" and card[0] == "K")


@cache
def _builds_on(card: Card, wrap: bool) -> frozenset[Card]:
    if card[0] == "K" and not wrap:
        return frozenset()
    rank = shifted(card[0], 1)
    return frozenset(c for c in DECK if c[0] == rank and is_red(c) != is_red(card))
