"""What a player sees at a glance: where each card could go, and which runs are stuck."""

from functools import cache, cached_property
from itertools import chain

from ..engine import Rules, View
from ..engine.autoplay import waits_for
from ..engine.cards import DECK, Card
from ..engine.table import FOUNDATION_NAMES, next_home


@cache
def _builders(rules: Rules) -> dict[Card, tuple[Card, ...]]:
    return {top: tuple(card for card in DECK if top in rules.builds_on(card)) for top in DECK}


class Places:
    """Where each card could go. A draw changes none of it, so it is worked out once per move."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.builders = _builders(view.rules)
        """For each card, the cards that may be built on it."""
        self.space: int | None = None
        self.wanted: dict[Card, list[int]] = {}
        for index, column in enumerate(view.columns):
            if column:
                for card in self.builders[column[-1]]:
                    self.wanted.setdefault(card, []).append(index)
            elif self.space is None:
                self.space = index
        self.homes: dict[Card | None, str] = {}
        for name, pile in zip(FOUNDATION_NAMES, view.foundations, strict=False):
            if pile:
                self.homes.setdefault(next_home(pile[-1], view.base_rank), name)
        self.heads = {
            index: column[view.under_runs[index]]
            for index, column in enumerate(view.columns)
            if column
        }
        """The first card of each column's run."""
        self.kings = {
            index
            for index, head in self.heads.items()
            if head[0] == "K" and (view.rules.leads_run(head) or not view.under_runs[index])
        }
        """The columns with a king's run that pins nothing: it can leave, or has nothing below."""

    def columns_for(self, card: Card) -> list[int]:
        """The columns that take `card`. One space stands for all."""
        columns = self.wanted.get(card, [])
        if self.space is not None and self.view.rules.fills_space(card):
            return [*columns, self.space]
        return columns

    def goes_home(self, card: Card) -> bool:
        return card in self.homes or card[0] == self.view.base_rank

    def run_length(self, index: int) -> int:
        return len(self.view.columns[index]) - self.view.under_runs[index]

    def pins(self, index: int) -> bool:
        """Whether building on this column makes a run that cannot leave it."""
        head = self.heads.get(index)
        return head is not None and index not in self.kings and not self.view.rules.leads_run(head)

    @cached_property
    def _home(self) -> list[Card]:
        return list(chain(*self.view.foundations))

    def is_spare(self, card: Card) -> bool:
        """Whether nothing is left that could need this card as a place to build."""
        rules = self.view.rules
        needed = waits_for(card, self.view.base_rank, rules.wrap)
        return all(self._home.count(other) == rules.decks for other in needed)
