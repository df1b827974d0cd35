"""Small questions about what a move does to the table."""

from collections import Counter
from itertools import chain

from .autoplay import waits_for
from .cards import Card
from .errors import wrong_type
from .moves import Move
from .table import Table


def left_behind(table: Table, move: Move) -> int:
    """How many cards stay in the pile that the move takes from."""
    pile = table.pile(move.source)
    if move.card not in pile:
        table.check(move)  # It raises, and says why.
    return len(pile) - 1 - pile[::-1].index(move.card)


def uncovers(table: Table, move: Move | str) -> bool:
    """Whether a move takes a column's whole run off other cards. An illegal move raises."""
    if not isinstance(table, Table):
        raise wrong_type("table", "a View or a Position", table)
    move = table.check(move if isinstance(move, Move) else Move.parse(move))
    if not move.source.isdigit():
        return False
    return 0 < left_behind(table, move) == table.under_runs[int(move.source) - 1]


def turns_a_card(table: Table, move: Move | str) -> bool:
    """Whether a move turns up a face-down card in a column."""
    return uncovers(table, move) and not table.rules.is_open


def empties_a_column(table: Table, move: Move) -> bool:
    return move.source.isdigit() and not left_behind(table, move) and not table.reserve


def buries(table: Table, move: Move) -> bool:
    """Whether the move makes or adds to a run that cannot move, over other cards."""
    if not move.target.isdigit() or not table.pile(move.target):
        return False
    head, down = footing(table, move.target)
    return down > 0 and not table.rules.leads_run(head)


def is_spent(table: Table, card: Card) -> bool:
    """Whether every card that could need this one is on the foundations."""
    home = Counter(chain(*table.foundations))
    needed = waits_for(card, table.base_rank, table.rules.wrap)
    return all(home[other] == table.rules.decks for other in needed)


def footing(table: Table, column: str) -> tuple[Card, int]:
    """The first card of a column's run, and how many cards lie under it. It is no space."""
    under = table.under_runs[int(column) - 1]
    return table.pile(column)[under], under
