"""The coach's hint, which depends only on cards that the player has seen."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace

from ...coach import looks_first
from ...coach.calibration import is_rough
from ...coach.chances.evaluator import estimate, estimate_after, noise
from ...coach.chances.proofs import proven_chance, proven_chance_after
from ...coach.levels import level_of
from ...coach.planning.coaching import CurrentPlan, forecast, plan_from, plan_under_way
from ...coach.planning.dead_ends import dead_end
from ...coach.planning.going_home import way_home
from ...engine import DRAW, HIDDEN, REDEAL, Game, Move
from ...engine.arguments import as_game, check_cancel
from ...engine.position import as_position
from ...engine.table import Table
from ...habits.lessons import Breach, Lessons
from ...messages import Message
from .asides import aside
from .departures import departure
from .reasons import reason


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move | None
    reason: Message
    aside: Message | None = None
    """Why a tempting move is better left, or why the hint goes against a habit."""
    dead_end: bool = False
    """It is proven that no moves make progress."""
    plan: tuple[Move, ...] = ()
    """The move, and those that the coach is sure to follow it with. It ends at any new card."""
    chance: float | None = 0.0
    """How often the usual coach wins from here. None under house rules.

    In a game with no luck it is 1 or 0 if that is proven, and otherwise None.
    """
    rough: bool = False
    """Chances have not been measured under these rules."""
    habit: str | None = None
    """The habit that the move keeps, or that it is an exception to."""


def hint(
    game: Game | Table,
    level: str = "quick",
    *,
    ahead: int | None = None,
    cancel: threading.Event | None = None,
) -> Hint:
    """The coach's move and its reason, from what the player has seen.

    With `ahead` it sees at most so many moves ahead, but the chance is still the usual coach's.
    Setting `cancel` from another thread cuts short the rollouts that choose the move.
    """
    game = as_game(game)
    check_cancel(cancel)
    current, usual = plan_under_way(game, level_of(level, ahead), cancel), None
    if not is_rough(game.rules):
        usual = current if current.level == "quick" else plan_under_way(game, cancel=cancel)
    if game.won:
        return Hint(None, Message("hints.won"), chance=1.0 if usual else None, rough=not usual)
    if usual and not game.rules.has_luck:
        chance = proven_chance(usual)
        if chance == 0:
            return Hint(None, Message("hints.lost_without_luck"), dead_end=dead_end(game.view))
        if chance == 1:
            current = _keeping_the_win(current, usual, cancel)
        return replace(_hint(current, None, cancel), chance=chance)
    given = _hint(current, usual, cancel)
    return replace(given, chance=estimate(usual).chance if usual else None, rough=not usual)


def _keeping_the_win(
    current: CurrentPlan, usual: CurrentPlan, cancel: threading.Event | None
) -> CurrentPlan:
    """A plan that was made before the win was proven may throw it away. A rung is left to do so."""
    if isinstance(current.level, int):
        return current
    for plan in (current, usual):
        if plan.move and proven_chance_after(plan, plan.move, cancel) == 1:
            return plan
    return CurrentPlan(usual.view, "quick", plan_from(usual.view, cancel=cancel), 0)


def _hint(current: CurrentPlan, usual: CurrentPlan | None, cancel: threading.Event | None) -> Hint:
    """`usual` is the plan that chances follow. It is None where they are not measured."""
    view = current.view
    if not current.moves:
        if not dead_end(view):
            if isinstance(current.level, int):
                return Hint(None, Message("hints.no_way_ahead", count=current.level))
            return Hint(None, Message("hints.no_way"))
        why = Message("hints.circles" if view.legal_moves() else "hints.no_move")
        return Hint(None, why, dead_end=True)
    if looks_first(view):
        return Hint(DRAW, Message("hints.look_first"), plan=(DRAW,))
    table, (line, certain) = as_position(view), forecast(current, cancel)
    why = reason(table, line, certain)
    plan, lessons = tuple(line[:certain]), Lessons(view)
    if usual and (breach := next(iter(lessons.breaches(line[0])), None)):
        said = departure(table, line, breach, lambda: _by_chances(usual, line[0], breach))
        return Hint(line[0], why, said, plan=plan, habit=breach.habit)
    # If a new card decides the next hint, the aside must not warn against that hint's move.
    in_doubt = _may_come_next(current, line[0], cancel) if certain == 1 else lambda move: False

    def is_excused(move: Move) -> bool:
        if lessons.kept_by(move):
            return True  # A warning would contradict its lesson.
        return in_doubt(move) or bool(usual and _is_about_as_good(usual, move, line[0]))

    # Asides speak of face-down cards, and of what may yet turn up.
    silent = view.rules.is_open or way_home(view)
    warning = None if silent else aside(table, line, is_excused, why)
    return Hint(line[0], why, warning, plan=plan, habit=lessons.habit_of(line[0]))


def _by_chances(usual: CurrentPlan, hinted: Move, breach: Breach) -> Message:
    taught = breach.instead[0] if breach.instead else DRAW if usual.view.stock else REDEAL
    own, other = estimate_after(usual, hinted), estimate_after(usual, taught)
    if abs(own.points - other.points) <= noise(own, other):
        return Message("departures.about_the_same")
    return Message("departures.measured", hinted=own.points, taught=other.points)


def _is_about_as_good(usual: CurrentPlan, move: Move, hinted: Move) -> bool:
    own, other = estimate_after(usual, hinted), estimate_after(usual, move)
    return own.points - other.points <= noise(own, other)


def _may_come_next(
    current: CurrentPlan, first: Move, cancel: threading.Event | None
) -> Callable[[Move], bool]:
    """A test of whether a move could be the hint after `first`, whichever card that shows."""
    view, level = current.view, current.level
    after = view.after(first)

    def may_come(move: Move) -> bool:
        if first != DRAW or move.source != "w":
            return True
        # The draw covers the card, so only its twin could make the same move.
        if any(other.card == move.card and other.source != "w" for other in view.legal_moves()):
            return True
        if after.waste[-1] != HIDDEN:
            return after.waste[-1] == move.card
        if move.card not in view.unseen:
            return False
        if len(after.waste) > len(view.waste) + 1 or (level == "strong" and not after.stock):
            return True
        reply = plan_from(replace(after, waste=(*view.waste, move.card)), level, cancel).moves
        return bool(reply) and reply[0].card == move.card

    return may_come
