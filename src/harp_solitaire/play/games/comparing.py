"""Whether one copy of a game has all of another. Copies are compared as text, which is quick."""

from ...engine import HIDDEN
from ..storage.protocol import Row
from .serialization import turns_of


def start_and_moves(row: Row) -> str:
    """Ids and stored corrections depend on this text: changing it needs a migration."""
    return f"{row['rules']} {_start(row)} {' '.join(turns_of(row)[0])}".strip() + " "


def goes_on_from(row: Row, old: Row) -> bool:
    """Whether `row` is `old` played further. It may have names for cards that `old` had unseen."""
    return covers(start_and_moves(row), start_and_moves(old))


def covers(longer: str, shorter: str) -> bool:
    """As `goes_on_from`, for what `start_and_moves` gave."""
    if HIDDEN not in shorter:
        return longer.startswith(shorter)
    pairs = zip(longer, shorter, strict=False)
    return len(longer) >= len(shorter) and all(was in (now, HIDDEN[0]) for now, was in pairs)


def have_same_cards(one: Row, other: Row) -> bool:
    """Whether they agree about every card that both have a name for."""
    pairs = zip(_start(one), _start(other), strict=False)
    return all(this == that or HIDDEN[0] in (this, that) for this, that in pairs)


def _start(row: Row) -> str:
    return str(row["checkpoints"].partition("\n")[0])
