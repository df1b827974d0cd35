"""What the strategies see on a table, and the macro moves that they add to the greedy player's."""

from collections.abc import Iterator
from functools import cached_property

from ...engine import Move
from ...engine.cards import Card, rank_of
from ...engine.table import COLUMN_NAMES, FOUNDATION_NAMES
from .candidates import Candidate, Candidates

WORKING_COLUMNS = 2
HIGH_RANK = 8
FEW_HIDDEN = 3


class Combinations(Candidates):
    @cached_property
    def working(self) -> list[int]:
        """The working columns. A column stays one after it has been built on."""
        down = self.view.under_runs
        fit = [
            (self.run_length(index) == 1, down[index], -rank_of(head), index)
            for index, head in self.heads.items()
            if self.pins(index) and rank_of(head) >= HIGH_RANK and down[index] <= FEW_HIDDEN
        ]
        return [index for *_, index in sorted(fit)[:WORKING_COLUMNS]]

    def king_in_reach(self, waste: tuple[Card, ...]) -> bool:
        """Whether a king is waiting for a space, on the waste or over hidden cards."""
        if self.space is not None:
            return False
        return any(card[0] == "K" for card in waste[-1:]) or any(
            card[0] == "K" for card in self.turners
        )

    @cached_property
    def turners(self) -> dict[Card, int]:
        """The cards that lack only a place to go to turn a card, and the column of each."""
        view = self.view
        return {
            head: index
            for index, head in self.heads.items()
            if view.under_runs[index]
            and (self.run_length(index) == 1 or view.rules.leads_run(head))
        }

    def digs(self) -> Iterator[Candidate]:
        """Take a run apart, card by card, where every card has a place and a card then turns."""
        view = self.view
        for source in self.heads:
            if not view.under_runs[source] or self.run_length(source) == 1:
                continue
            moves = []
            # A column that has taken one card of a run cannot take a later, higher one.
            used = {source}
            for card in reversed(view.columns[source][view.under_runs[source] :]):
                free = [index for index in self.columns_for(card) if index not in used]
                target = min(free, key=view.under_runs.__getitem__, default=None)
                if target is not None:
                    used.add(target)
                    moves.append(Move(card, COLUMN_NAMES[source], COLUMN_NAMES[target]))
                elif self.goes_home(card):
                    moves.append(Move(card, COLUMN_NAMES[source], "f"))
                else:
                    break
            else:
                yield Candidate(tuple(moves), source, target, turns=True)

    def bridges(self, card: Card, pile: str) -> Iterator[Candidate]:
        """Put `card` on a column, so that a card can move onto it and turn another."""
        for target in self.columns_for(card):
            onto = COLUMN_NAMES[target]
            for turner in self.builders[card]:
                source = self.turners.get(turner)
                if source is not None and source != target:
                    moves = Move(card, pile, onto), Move(turner, COLUMN_NAMES[source], onto)
                    yield Candidate(moves, source, target, turns=True)

    def onto_kings(self) -> Iterator[Candidate]:
        """Move the last card of a run that has no king onto a run that has one."""
        for source in self.heads:
            if source not in self.kings and self.run_length(source) > 1:
                card = self.view.columns[source][-1]
                for target in self.wanted.get(card, ()):
                    if target in self.kings:
                        move = Move(card, COLUMN_NAMES[source], COLUMN_NAMES[target])
                        yield Candidate((move,), source, target)

    @cached_property
    def parked(self) -> list[tuple[Card, str]]:
        """The foundation cards that a column would take back, and the pile of each."""
        if not self.view.rules.take_back:
            return []
        piles = zip(FOUNDATION_NAMES, self.view.foundations, strict=False)
        return [(pile[-1], name) for name, pile in piles if pile and pile[-1] in self.wanted]

    def fetches_for(self, waste_card: Card) -> Iterator[Candidate]:
        """Fetch a card back from a foundation, to give the waste's card a place."""
        for card, pile in self.parked:
            if waste_card in self.builders[card]:
                for target in self.wanted[card]:
                    onto = COLUMN_NAMES[target]
                    yield Candidate(
                        (Move(card, pile, onto), Move(waste_card, "w", onto)), None, target
                    )
