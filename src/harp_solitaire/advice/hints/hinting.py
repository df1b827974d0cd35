"""The coach's hint, which rests only on cards that the player has seen."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace

from ...coach import Level, looks_first
from ...coach.calibration import is_measured
from ...coach.planning.chances import chance
from ...coach.planning.coaching import coach_move, current_plan, earlier_views, forecast
from ...coach.planning.dead_ends import dead_end
from ...engine import DRAW, HIDDEN, Game, Move, Position
from ...messages import Message
from .asides import aside
from .reasons import reason


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move | None
    reason: Message
    aside: Message | None = None
    """Why a tempting move is better left."""
    dead_end: bool = False
    """It is proven that no moves make progress."""
    plan: tuple[Move, ...] = ()
    """The move, and those that the coach is sure to follow it with. It ends at any new card."""
    chance: float = 0.0
    """How often the usual coach wins from here."""
    rough: bool = False
    """Chances have not been measured under these rules."""


def hint(game: Game, level: Level = "quick", *, cancel: threading.Event | None = None) -> Hint:
    """The coach's move and its reason, from what the player has seen.

    Setting `cancel` from another thread cuts short the strong level's slow rollouts, which are
    those made once the stock is known.
    """
    return replace(_hint(game, level, cancel), rough=not is_measured(game.rules))


def _hint(game: Game, level: Level, cancel: threading.Event | None) -> Hint:
    view = game.view
    if view.won:
        return Hint(None, Message("hints.won"), chance=1.0)
    plan, done = current_plan(view, earlier_views(game), level, cancel)
    if not plan.moves and dead_end(view):
        why = Message("hints.circles" if view.legal_moves() else "hints.no_move")
        return Hint(None, why, dead_end=True)
    if not plan.moves:
        return Hint(None, Message("hints.no_way"))
    table, (line, certain) = plan.tables[done], forecast(plan, done, level)
    odds = chance(view, plan if level == "quick" else None)
    if looks_first(view):
        return Hint(DRAW, Message("hints.look_first"), plan=(DRAW,), chance=odds)
    # Where a new card decides the next hint, that hint must not be the move warned against.
    in_doubt = _may_come_next(table, line[0], level) if certain == 1 else lambda move: False
    why = reason(table, line, certain)
    words = why, aside(table, line, in_doubt, why)
    return Hint(line[0], *words, plan=tuple(line[:certain]), chance=odds)


def _may_come_next(table: Position, first: Move, level: Level) -> Callable[[Move], bool]:
    """Tells whether a move could be the hint after `first`, whichever card that shows."""
    after = table.after(first)

    def may_come(move: Move) -> bool:
        if first != DRAW or move.source != "w":
            return True
        # The draw covers the card, so only its twin could make the same move.
        if any(other.card == move.card and other.source != "w" for other in table.legal_moves()):
            return True
        if after.waste[-1] != HIDDEN:
            return after.waste[-1] == move.card
        if move.card not in table.view.unseen:
            return False
        if len(after.waste) > len(table.waste) + 1 or (level == "strong" and not after.stock):
            return True
        reply = coach_move(replace(after, waste=(*table.waste, move.card)).view, level=level)
        return reply is not None and reply.card == move.card

    return may_come
