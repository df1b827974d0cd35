"""How a line ends, and the sentences that say so. Each subject has whole sentences of its own."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...engine import Move, Position
from ...engine.move_queries import turns_a_card
from ...engine.position_queries import positions_along, unseen_showing
from ...messages import Message


class Outcome(NamedTuple):
    end: Literal["wins", "stops", "draws", "turns_reserve", "turns"]
    """With "draws", the line ends by drawing a new card."""
    column: int = 0
    """Where a card turns over."""
    passes: int = 0
    """How many passes later it does so."""


def outcome_of(table: Position, line: Sequence[Move]) -> Outcome:
    *_, before, end = positions_along(table, line)
    if end.won:
        return Outcome("wins")
    if not unseen_showing(end):
        return Outcome("stops")
    if not turns_a_card(before, line[-1]):
        return Outcome("turns_reserve" if line[-1].card else "draws")
    return Outcome("turns", int(line[-1].source), before.pass_number - table.pass_number)


def of_the_coach(outcome: Outcome, then: bool = False) -> Message:
    """With `then`, the sentence follows another about the coach."""
    end, column, passes = outcome
    if end == "wins":
        return Message("outcomes.coach_then_wins" if then else "outcomes.coach_wins")
    if end == "stops":
        return Message("outcomes.coach_then_stops" if then else "outcomes.coach_stops")
    if end == "draws":
        return Message("outcomes.coach_then_draws" if then else "outcomes.coach_draws")
    if end == "turns_reserve":
        return Message(
            "outcomes.coach_then_turns_reserve" if then else "outcomes.coach_turns_reserve"
        )
    if passes > 1:
        return Message(
            "outcomes.coach_then_turns_later" if then else "outcomes.coach_turns_later",
            column=column,
            passes=passes,
        )
    if passes:
        return Message(
            "outcomes.coach_then_turns_next_pass" if then else "outcomes.coach_turns_next_pass",
            column=column,
        )
    return Message("outcomes.coach_then_turns" if then else "outcomes.coach_turns", column=column)


def after_the_mistake(outcome: Outcome) -> Message:
    """For a line that is a mistake, and then the coach's best."""
    end, column, passes = outcome
    if end == "wins":
        return Message("outcomes.mistake_wins")
    if end == "stops":
        return Message("outcomes.mistake_stops")
    if end == "draws":
        return Message("outcomes.mistake_draws")
    if end == "turns_reserve":
        return Message("outcomes.mistake_turns_reserve")
    if passes > 1:
        return Message("outcomes.mistake_turns_later", column=column, passes=passes)
    return Message(
        "outcomes.mistake_turns_next_pass" if passes else "outcomes.mistake_turns", column=column
    )


def of_your_move(outcome: Outcome) -> Message:
    """For a mistake that moves a card and ends its line. It neither wins nor draws."""
    if outcome.end == "turns":
        return Message("outcomes.your_move_turns", column=outcome.column)
    stops = outcome.end == "stops"
    return Message("outcomes.your_move_stops" if stops else "outcomes.your_move_turns_reserve")
