"""An easier game with far fewer states, which must be won if the real one can be.

Where runs do not move, a table can be rearranged card by card in countless ways, and an exhaustive
search drowns in them. The eased game has free runs, so all those arrangements are one state (see
`moves.list_moves`). Two rules keep it nearly as hard as the real game, and every real win obeys
both:

- The runs that are on the table at the start come apart in order, one card at a time. They are
  packed as if all but their last card were face down.
- A card that leads no run in the real game is a **loner**. It moves with others on it only while
  a card of its kind ends a column, so that those others could have been lying there instead.

A loss of the eased game proves a loss of the real one. A win of it shows nothing.
"""

from dataclasses import replace

from ..engine import Position
from ..kernel import layout as at
from ..kernel.packing import Packed, pack


def ease(position: Position) -> Packed | None:
    """The eased game from this position, or None if the rules have no use for one."""
    rules = position.rules
    if rules.runs == "any" or rules.wrap or not rules.take_back:
        return None
    face_down = tuple(
        down if not column or (down and rules.leads_run(column[down])) else len(column) - 1
        for column, down in zip(position.columns, position.face_down, strict=True)
    )
    eased = pack(replace(position, rules=replace(rules, runs="any"), face_down=face_down))
    eased.deal[at.LONERS] = at.ALL_CARDS & ~pack(position).deal[at.RUN_LEADS]
    return eased
