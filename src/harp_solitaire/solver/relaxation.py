"""A relaxation of the game with far fewer states, which must be won if the real one can be.

Where runs do not move, a table can be rearranged card by card in countless ways, and an exhaustive
search drowns in them. The relaxed game has free runs, so all those arrangements are one state (see
`movegen.generate_moves`). Free runs only add moves, so every real win is a win there. Two rules
keep it nearly as hard as the real game, and every real win obeys both:

- A run that is on the table at the start is packed as if all but its last card were face down,
  unless it can move off face-down cards whole. Ranks fall along a run, so only its head can be a
  king, and the other cards lead nothing: they leave one at a time from the end, and none can move
  or be built on until it is uncovered, just like face-down cards. A king's run with nothing under
  it could move only to a space, which just swaps two columns.
- A card that leads only in the relaxed game moves with others on it only while a card of its kind
  ends a column. In the real win it moves alone, so it ends a column then. Our state stands for that
  arrangement among others, and the same kinds end the columns in all of them.

A run has one of two **colourings**: its odd ranks are black, or they are red. No card is ever built
on one of the other colouring, so all this holds as well if the runs of only one are free. That game
lies between the two.

A loss of the relaxed game proves a loss of the real one. A win of it shows nothing.
"""

from ..engine import Position, Rules
from ..kernel import layout as at
from ..kernel.packing import Packed, pack

_ODD_BLACK = at.card_set(range(0, 13, 2), (0, 1)) | at.card_set(range(1, 13, 2), (2, 3))
COLOURINGS = (_ODD_BLACK, at.ALL_CARDS & ~_ODD_BLACK)


def can_relax(rules: Rules) -> bool:
    return rules.runs != "any" and not rules.wrap and rules.take_back


def relaxed(position: Position, free: int = at.ALL_CARDS) -> Packed:
    """The game in which the runs of the cards in `free` move: all, one colouring's, or none.

    With none it is the real game. A state of one of these is a state of the others too.
    """
    rules = position.rules
    under_runs = [
        under if not column or (under and rules.leads_run(column[under])) else len(column) - 1
        for column, under in zip(position.columns, position.under_runs, strict=True)
    ]
    packed = pack(position, under_runs=under_runs)
    packed.deal[at.RELAXED_LEADS] = free & ~packed.deal[at.RUN_LEADS]
    packed.deal[at.RUN_LEADS] |= free
    packed.deal[at.FREE_RUNS] = free
    return packed
