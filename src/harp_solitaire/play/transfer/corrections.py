"""Two states of one coached game, between which a card was corrected.

A correction changes the start, and may drop moves, so neither state goes on from the other.
Nothing records which moves it dropped.
"""

from ...engine import HIDDEN, Move, Position
from ..games.serialization import StoredHistory
from ..storage.protocol import Row


def replaces(later: Row, stored: Row) -> bool:
    """Whether `later` is the stored game corrected, and has every move of it."""
    if not _was_corrected(later, stored):
        return False
    now, was = ([*map(_route, StoredHistory.from_row(r).moves)] for r in (later, stored))
    return now[: len(was)] == was


def outdates(stored: Row, earlier: Row) -> bool:
    """Whether the stored game is `earlier` corrected, and lacks only moves that it rules out."""
    if not _was_corrected(stored, earlier):
        return False
    history = StoredHistory.from_row(stored)
    position, to_come = history.start, [*history.moves][::-1]
    for route in map(_route, StoredHistory.from_row(earlier).moves):
        if to_come and _route(to_come[-1]) == route:
            position = position.after(to_come.pop())
        elif route in map(_route, position.legal_moves()):
            return False
    return True


def _was_corrected(later: Row, earlier: Row) -> bool:
    """Whether `later` came later, disagrees about a card, and has a name for each named one."""
    if later["origin"] != "table" or later["rules"] != earlier["rules"]:
        return False
    if any((later[name] or 0) <= (earlier[name] or 0) for name in ("revision", "played_at")):
        return False
    now, was = (StoredHistory.from_row(row).start for row in (later, earlier))
    changes = [(old, new) for old, new in _cards_by_place(was, now) if old not in (new, HIDDEN)]
    if any(new == HIDDEN for _, new in changes):
        return False
    return bool(changes) or now.foundations != was.foundations


def _cards_by_place(one: Position, other: Position) -> list[tuple[str, str]]:
    """Correcting a foundation changes the stock's length, so some cards may have no partner."""
    piles = ((start.stock, start.waste, start.reserve, *start.columns) for start in (one, other))
    return [cards for pair in zip(*piles, strict=True) for cards in zip(*pair, strict=False)]


def _route(move: Move) -> tuple[str, ...]:
    """Where a move goes from and to. A corrected card may have another foundation."""
    return tuple("f" if pile.startswith("f") else pile for pile in (move.source, move.target))
