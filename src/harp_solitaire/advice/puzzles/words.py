"""What a puzzle asks, its first piece of help, and why its line works."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine import Move, Position
from ...engine.position_queries import positions_along, unseen_showing
from ...messages import Message, paragraph
from ..analysis.explanations import outcome_of
from ..analysis.harms import harm_of
from .preparations import preparations
from .puzzle import Puzzle


class Words(NamedTuple):
    task: Message
    goal: Message
    """The first help: what the line is for, but none of its moves."""
    pile: str
    """The pile that the first help points at."""
    why: Message
    wrong: str = ""
    """What is said to a player who makes the puzzle's other move. It may be empty."""


def words_for(puzzle: Puzzle) -> Words:
    kinds = {"turn": _turn, "win": _win, "choice": _choice, "mistake": _mistake}
    return kinds[puzzle.kind](puzzle)


def _turn(puzzle: Puzzle) -> Words:
    line, (card, source, target) = puzzle.line, puzzle.line[-1]
    if target == "f":
        end = Message("puzzles.turn_by_going_up", card=card)
    else:
        end = Message(
            "puzzles.turn_by_king" if card[0] == "K" else "puzzles.turn_by_moving", card=card
        )
    return Words(
        Message("puzzles.turn_task", count=len(line)),
        Message("puzzles.turn_goal", card=card, column=int(source)),
        source,
        paragraph([*preparations(puzzle.table, line), end]),
    )


def _win(puzzle: Puzzle) -> Words:
    table, line = puzzle.table, puzzle.line
    buried = next((card for card in table.waste[-2::-1] if table.homes_for(card)), None)
    goal = Message("puzzles.win_buried", card=buried) if buried else Message("puzzles.win_goal")
    end = Message("puzzles.win_end", card=line[-1].card)
    why = paragraph([goal, *preparations(table, line), end])
    return Words(Message("puzzles.win_task"), goal, "w", why)


def _choice(puzzle: Puzzle) -> Words:
    table, better, worse = puzzle.table, puzzle.line, puzzle.other
    builds = bool(better[0].card)
    card, _, target = (better if builds else worse)[0]
    ahead, behind = puzzle.figures
    task = Message("puzzles.choice_task_space", card=card)
    if table.pile(target):
        task = Message("puzzles.choice_task", card=card, onto=table.pile(target)[-1])
    goal = Message("puzzles.choice_goal", card=card)
    if puzzle.is_close:
        built, waited = (ahead, behind) if builds else (behind, ahead)
        return Words(task, goal, target, Message("puzzles.either", built=built, waited=waited))
    reason: Message | None
    if builds:
        lost = Message("puzzles.buried" if table.last_pass else "puzzles.gone", card=card)
        reason = next(preparations(table, better[:1], better), lost)
    else:
        harm = harm_of(table, worse[0], better)
        reason = Message("puzzles.if_you_build", harm=harm.clause) if harm else None
    right = Message(
        "puzzles.building_is_better" if builds else "puzzles.waiting_is_better",
        outcome=_ending(table, better),
        percent=ahead,
    )
    wrong = Message(
        "puzzles.waiting_is_worse" if builds else "puzzles.building_is_worse",
        outcome=_ending(table, worse),
        percent=behind,
    )
    return Words(
        task,
        goal,
        target,
        paragraph([reason, right, wrong]),
        Message("puzzles.waited" if builds else "puzzles.built", percent=behind),
    )


def _ending(table: Position, line: Sequence[Move]) -> Message:
    """A line's outcome. If that is a new card in this pass, it says after how many draws."""
    outcome, end = _outcome(table, line), positions_along(table, line)[-1]
    if not unseen_showing(end) or end.pass_number != table.pass_number:
        return outcome
    if draws := sum(not move.card for move in line):
        return Message("outcomes.in_draws", outcome=outcome, count=draws)
    return Message("outcomes.with_no_draw", outcome=outcome)


def _outcome(table: Position, line: Sequence[Move]) -> Message:
    return outcome_of(table, line) or Message("outcomes.draws")


def _mistake(puzzle: Puzzle) -> Words:
    table, better = puzzle.table, puzzle.line
    return Words(
        _mistake_task(puzzle.other[0], puzzle.figures[0]),
        Message("puzzles.mistake_goal", outcome=_outcome(table, better)),
        better[-1].source if better[-1].source.isdigit() else "stock",
        _mistake_why(puzzle),
        Message("puzzles.mistake_repeated"),
    )


def _mistake_why(puzzle: Puzzle) -> Message:
    """The solver has just played the better line, so the mistake is never called theirs."""
    table, better, worse = puzzle.table, puzzle.line, puzzle.other
    coachs, games = _outcome(table, better), _outcome(table, worse)
    harm = harm_of(table, worse[0], better)
    return paragraph(
        [
            Message("puzzles.mistake_harm", harm=harm.clause) if harm else None,
            Message("puzzles.mistake_goal", outcome=coachs),
            Message("puzzles.mistake_led_to", outcome=games) if games != coachs else None,
            Message("puzzles.mistake_gain", count=puzzle.figures[0]),
        ]
    )


def _mistake_task(played: Move, points: int) -> Message:
    card, _, target = played
    if not card:
        return Message("puzzles.mistake_draw", count=points)
    if target == "f":
        return Message("puzzles.mistake_up", card=card, count=points)
    return Message("puzzles.mistake_move", card=card, column=int(target), count=points)
