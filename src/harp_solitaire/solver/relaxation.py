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

A loss of the relaxed game proves a loss of the real one. A win of it shows nothing.
"""

from dataclasses import replace

from ..engine import Position
from ..kernel import layout as at
from ..kernel.packing import Packed, pack


def relax(position: Position) -> Packed | None:
    """The relaxed game from this position, or None if the rules have no use for one."""
    rules = position.rules
    if rules.runs == "any" or rules.wrap or not rules.take_back:
        return None
    face_down = tuple(
        down if not column or (down and rules.leads_run(column[down])) else len(column) - 1
        for column, down in zip(position.columns, position.face_down, strict=True)
    )
    relaxed = pack(replace(position, rules=replace(rules, runs="any"), face_down=face_down))
    relaxed.deal[at.RELAXED_LEADS] = at.ALL_CARDS & ~pack(position).deal[at.RUN_LEADS]
    return relaxed
