"""What the lessons say of one move: which habit it keeps, and which it goes against."""

from functools import cached_property
from typing import NamedTuple

from ..coach.calibration import is_measured
from ..engine import Move, Rules, View
from ..engine.move_queries import turns_a_card
from ..engine.position_queries import on_any_foundation
from ..messages import Message
from .ways import HABITS, Way, Ways

NAMES = {
    "wait": Message("habits.wait"),
    "send-up": Message("habits.send_up"),
    "kings": Message("habits.kings"),
    "fetch": Message("habits.fetch"),
    "look-ahead": Message("habits.look_ahead"),
    "order": Message("habits.order"),
    "count": Message("habits.count"),
    "dig": Message("habits.dig"),
}

GAMES_WITH_HABITS = ("harp", "harp-strict")
"""They were worked out for these alone."""

_WITHOUT_FORESIGHT = frozenset(HABITS) - {"look-ahead"}


class Breach(NamedTuple):
    """One way in which a move goes against a lesson."""

    habit: str
    move: Move
    """The move that was left out, or the one that should have been."""
    instead: tuple[Move, ...] = ()
    """What the habit called for. There are none if it was to hold back."""


def has_habits(rules: Rules) -> bool:
    return rules.game in GAMES_WITH_HABITS and is_measured(rules)


class Lessons:
    """They are about freeing face-down cards, so they say nothing once none is left.

    Nor do they in a game that has no habits.
    """

    def __init__(self, view: View) -> None:
        self._view, self._ways = view, Ways(view)
        self._apply = has_habits(view.rules) and any(view.face_down)

    @cached_property
    def ways(self) -> list[Way]:
        """The best first."""
        found = self._ways.on_offer() if self._apply else []
        return sorted(found, key=lambda way: -way.gain)

    def kept_by(self, move: Move) -> Way | None:
        """The way that a move of a card begins, if a habit calls for one."""
        move = on_any_foundation(move)
        return next((way for way in self.ways if way.gain >= 0 and way.moves[0] == move), None)

    def better_place(self, move: Move) -> tuple[Move, ...]:
        """What the habits would have done with the same card, if anything."""
        ways = (way for way in self.ways if way.gain >= 0 and way.moves[-1][:2] == move[:2])
        return next((way.moves for way in ways), ())

    def habit_of(self, move: Move) -> str | None:
        """The habit that calls for a move. For a draw, the one that holds back the waste's card."""
        if move.card:
            way = self.kept_by(move)
            return way.habit if way and way.habit != "wait" else None
        held = (way for way in self.ways if way.gain < 0 and way.moves[0].source == "w")
        return next((way.habit for way in held), None)

    def breaches(self, move: Move) -> list[Breach]:
        """A draw may pass over several moves. Waiting allows some builds, but calls for none."""
        if not move.card:
            wanted = (way for way in self.ways if way.gain >= 0 and way.habit != "wait")
            return [Breach(way.habit, way.moves[-1], way.moves) for way in wanted]
        habit = not self.kept_by(move) and self._holding_back(move)
        return [Breach(habit, move)] if habit else []

    def _holding_back(self, move: Move) -> str | None:
        view = self._view
        can_wait = view.stock or (view.waste and not view.last_pass)
        if move.target[0] == "f" or not can_wait or not self._apply:
            return None
        if move.source != "w" and not turns_a_card(view, move):
            return None
        if not Ways(view, _WITHOUT_FORESIGHT).allows(move):
            return "wait" if move.source == "w" else "count"
        return None if self._ways.allows(move) else "look-ahead"
