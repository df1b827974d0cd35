"""The proven dead end: cards can only hop back and forth, or not move at all."""

from collections.abc import Iterator
from dataclasses import replace

from ...engine import Game, Position, View
from ...engine.arguments import as_table
from ...engine.cards import Card
from ...engine.position import as_position
from ...engine.position_queries import cards_to_free, layout_of, unseen_showing

MOST_POSITIONS = 400


def dead_end(position: Position | View | Game) -> bool:
    """Whether it is proven, from cards that have been seen, that no moves can make progress.

    Progress is uncovering a card under a run, playing one from the waste or the reserve, or having
    more cards on the foundations than before.

    A win needs one of these, so a dead end is a lost game. The
    answer is False where there are too many ways to shuffle the table to try them all.
    """
    position = as_table(position)
    if position.won or (position.hides_stock and position.stock):
        return False  # An unseen stock could hold anything.
    if unseen_showing(position):
        return False  # So could a card that looking ahead has turned up.
    view = position.view if isinstance(position, Position) else position
    # Until there is progress, draws and moves on the table do not affect each other.
    drawn = set(_waste_tops(view))
    start = replace(as_position(view), stock=(), waste=())
    hosts = {host for card in drawn for host in view.rules.builds_on(card)}
    fills_space = any(map(view.rules.fills_space, drawn))
    left, home = cards_to_free(start), start.cards_home

    queue, seen = [start], {layout_of(start)}
    for table in queue:
        if len(queue) > MOST_POSITIONS:
            return False
        if any(column[-1] in hosts if column else fills_space for column in table.columns):
            return False
        if any(map(table.homes_for, drawn)):
            return False
        for move in table.legal_moves():
            after = table.after(move)
            if cards_to_free(after) < left or after.cards_home > home:
                return False
            if (layout := layout_of(after)) not in seen:
                seen.add(layout)
                queue.append(after)
    return True


def _waste_tops(view: View) -> Iterator[Card]:
    """Every card that drawing alone can bring to the top of the waste."""
    rules, talon = view.rules, view.waste + view.stock
    yield from view.waste[-1:]
    start = len(view.waste)
    final = max(view.pass_number + 1, len(rules.draw))
    for in_pass in range(view.pass_number, min(final, rules.passes or final) + 1):
        size = rules.draw_in(in_pass)
        yield from talon[start + size - 1 :: size]
        yield from talon[-1:]
        start = 0
