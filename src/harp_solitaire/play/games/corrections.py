"""What the corrections of a coached game have replaced.

When two copies disagree about a card, nothing else can tell which was corrected, or whether the
other was played on elsewhere. So a game keeps a line for each correction: when the game had last
been played, and its start and moves then.
"""

from ...engine import Move
from ..storage.protocol import Row
from .comparing import covers, goes_on_from, start_and_moves
from .serialization import StoredHistory, turns_of

_LONGEST = 50_000
"""In characters. The oldest lines give way, so an import may keep a copy that it need not."""
PATTERN = rf"(?=[ -~\n]{{1,{_LONGEST}}}\Z)(?:[0-9]{{1,14}} .*\n)+"


def noted(before: Row, after: Row) -> str | None:
    """The game's `corrections` after a change. Naming an unseen card corrects nothing."""
    lines: list[str] = (before["corrections"] or "").splitlines(keepends=True)
    if not goes_on_from(after, before):
        # A player may undo the moves of a wrong card before correcting it.
        to_redo = "".join(f"{turn} " for turn in reversed(turns_of(before)[1]))
        lines.append(f"{before['played_at'] or 0} {start_and_moves(before)}{to_redo}\n")
    while sum(map(len, lines)) > _LONGEST:
        del lines[0]
    return "".join(lines) or None


def outdates(corrected: Row, other: Row) -> bool:
    """Whether all of `other` was in the game when one of its cards was corrected."""
    lines = (line.partition(" ") for line in (corrected["corrections"] or "").splitlines())
    since = [game for played_at, _, game in lines if int(played_at) >= (other["played_at"] or 0)]
    text = start_and_moves(other) if since else ""
    return any(covers(game, text) for game in since)


def replaces(corrected: Row, other: Row) -> bool:
    """Whether it outdates `other`, and still has every move of it."""
    if not outdates(corrected, other):
        return False
    now, was = ([*map(_route, StoredHistory.from_row(row).moves)] for row in (corrected, other))
    return now[: len(was)] == was


def _route(move: Move) -> tuple[str, ...]:
    """Where a move goes from and to. A corrected card may have another foundation."""
    return tuple("f" if pile.startswith("f") else pile for pile in (move.source, move.target))
