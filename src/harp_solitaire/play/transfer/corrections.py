"""Two states of one coached game, between which a card was corrected.

A correction changes the start, and may drop moves, so neither state goes on from the other.
"""

from ...engine import HIDDEN
from ..games.serialization import moves_from_text
from ..storage.protocol import Row


def was_corrected(later: Row, earlier: Row) -> bool:
    """Whether `later` is the same game at a later time, and disagrees about a card."""
    if later["origin"] != "table" or later["id"] != earlier["id"]:
        return False
    after = all((later[name] or 0) > (earlier[name] or 0) for name in ("revision", "played_at"))
    now, was = (row["checkpoints"].partition("\n")[0] for row in (later, earlier))
    agree = len(now) == len(was) and all(
        a == b or HIDDEN[0] in (a, b) for a, b in zip(now, was, strict=True)
    )
    return after and not agree


def accounts_for(corrected: Row, earlier: Row) -> bool:
    """Whether it has every move of the earlier state, or else only lacks some of them."""
    now, was = _routes(corrected), _routes(earlier)
    left = iter(was)
    return now[: len(was)] == was or all(route in left for route in now)


def _routes(row: Row) -> list[tuple[str, str]]:
    """Where each move goes from and to. A corrected card may go to another foundation."""
    moves = moves_from_text(row["turns"].replace(",", " "))
    return [(move.source, "f" if move.target.startswith("f") else move.target) for move in moves]
