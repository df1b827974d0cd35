"""Small questions about positions and the moves between them."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from itertools import accumulate

from ..messages import Message
from .cards import HIDDEN, Pile
from .errors import IllegalMoveError
from .moves import Move
from .position import Position, as_position
from .table import Table


def positions_along(start: Position, moves: Iterable[Move]) -> list[Position]:
    """The start, and the position after each move."""
    return list(accumulate(moves, Position.after, initial=start))


def after_seen_moves(table: Table, moves: Iterable[Move | str]) -> Position:
    """Plays moves without peeking. Only the last may show a new card: later ones would need it."""
    position = as_position(table)
    for move in moves:
        if unseen_showing(position):
            raise IllegalMoveError(Message("history.after_new_card", move=str(move)))
        position = position.after(move)
    return position


def cards_to_free(table: Table) -> int:
    """The cards under runs, in the reserve, the stock or the waste. No move raises this."""
    return sum(table.under_runs) + len(table.reserve) + len(table.stock) + len(table.waste)


def unseen_showing(table: Table) -> int:
    """How many "??" lie face up, because moves were played on a view."""
    tops = [pile[-1] for pile in (*table.columns, table.reserve) if pile]
    return [*tops, *table.waste].count(HIDDEN)


def shows_a_card(before: Table, after: Table) -> bool:
    drawn = before.hides_stock and len(after.stock) < len(before.stock)
    turned = after.face_down != before.face_down or 0 < len(after.reserve) < len(before.reserve)
    return drawn or turned


def dealt(table: Position, sample: Position) -> Position:
    """Fills the "??" of `table` from a sample of an earlier view of the same game.

    No unseen card may have been played between that view and `table`.
    """

    def filled(pile: Pile, cards: Pile) -> Pile:
        unseen = pile.count(HIDDEN)
        return cards[:unseen] + pile[unseen:]

    drawn, seen = table.waste.count(HIDDEN), tuple(c for c in table.waste if c != HIDDEN)
    return replace(
        table,
        columns=tuple(map(filled, table.columns, sample.columns)),
        reserve=filled(table.reserve, sample.reserve),
        waste=seen + sample.stock[:drawn],
        stock=filled(table.stock, sample.stock[drawn:]),
    )


def layout_of(table: Table) -> Hashable:
    """The columns and foundations, whatever order they lie in."""
    columns = sorted(zip(table.columns, table.face_down, strict=True))
    return (*columns, *sorted(table.foundations))


def on_any_foundation(move: Move) -> Move:
    """The same move, from or to whichever foundation serves."""
    source, target = ("f" if pile[0] == "f" else pile for pile in move[1:])
    return Move(move.card, source, target)
