"""What was advised, and the register of the sentences that can be said."""

import re
from dataclasses import dataclass
from functools import cached_property

from harp_solitaire import Game, Position

from .questions import attempt

_FIELDS = {
    "card": r"((?:10|[2-9AJQK])[♣♠♥♦])",
    "column": r"column (\d+)",
    "count": r"(\d+)",
    "kind": r"((?:red|black) (?:ace|jack|queen|king|\d+))",
}
CLAIMS = {"deed": [], "why": [], "stock": [], "why draw": [], "whole": [], "aside": []}
CLAIMS |= {"harm": [], "gain": [], "departure": []}


@dataclass
class Said:
    """What was advised in a position. `then` is the hint that came next, if one was asked for."""

    position: Position
    line: list
    reason: str
    aside: str | None = None
    then: "Said | None" = None
    game: Game | None = None
    """The game so far, since the coach's chances depend on the plan under way."""

    @property
    def move(self):
        return self.line[0] if self.line else None

    @cached_property
    def after(self):
        return self.position.after(self.move)

    @cached_property
    def legal(self):
        return [move for move in self.position.legal_moves() if move.card]

    def steps(self):
        """Each later move of the line, between the positions before and after it."""
        before = self.after
        for move in self.line[1:]:
            yield before, move, (before := before.after(move))

    def needing_it(self):
        """The steps that fail if the first move is left out, each with the table as it is then."""
        without = self.position
        for before, move, after in self.steps():
            if loose := attempt(without, move):
                without = loose
            else:
                yield before, move, after, without


def claim(part, template):
    """Registers the test of some words. Its fields, such as {card}, become the test's arguments."""
    fields = re.findall(r"{(\w+)}", template)
    pattern = re.compile(template.format(**_FIELDS))

    def register(test):
        CLAIMS[part].append((pattern, fields, test))
        return test

    return register
