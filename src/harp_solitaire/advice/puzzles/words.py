"""What a puzzle asks, its first piece of help, and why its line works."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...engine import Move, Position
from ...engine.position_queries import positions_along, unseen_showing
from ...messages import Message, paragraph
from ..analysis.harms import harm_of
from ..analysis.outcomes import after_the_mistake, of_the_coach, outcome_of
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
        reason = paragraph([Message("puzzles.building_harm"), harm.text]) if harm else None
    right, wrong = _after_choosing(table, better, ahead), _after_choosing(table, worse, behind)
    return Words(
        task,
        goal,
        target,
        paragraph([reason, *right, *wrong]),
        Message("puzzles.waited" if builds else "puzzles.built", percent=behind),
    )


def _after_choosing(table: Position, line: Sequence[Move], percent: int) -> Iterator[Message]:
    """A line's chance and outcome. If that is a new card in this pass, after how many draws."""
    yield Message(
        "puzzles.after_building" if line[0].card else "puzzles.after_waiting", percent=percent
    )
    yield of_the_coach(outcome_of(table, line), then=True)
    end = positions_along(table, line)[-1]
    if unseen_showing(end) and end.pass_number == table.pass_number:
        if draws := sum(not move.card for move in line):
            yield Message("outcomes.takes_draws", count=draws)
        else:
            yield Message("outcomes.takes_no_draw")


def _mistake(puzzle: Puzzle) -> Words:
    table, better = puzzle.table, puzzle.line
    return Words(
        _mistake_task(puzzle.other[0], puzzle.figures[0]),
        of_the_coach(outcome_of(table, better)),
        better[-1].source if better[-1].source.isdigit() else "stock",
        _mistake_why(puzzle),
        Message("puzzles.mistake_repeated"),
    )


def _mistake_why(puzzle: Puzzle) -> Message:
    """The solver has just played the better line, so the mistake is never called theirs."""
    table, better, worse = puzzle.table, puzzle.line, puzzle.other
    coachs, games = outcome_of(table, better), outcome_of(table, worse)
    harm = harm_of(table, worse[0], better)
    return paragraph(
        [
            Message("puzzles.was_a_mistake"),
            harm.text if harm else None,
            of_the_coach(coachs),
            after_the_mistake(games) if games != coachs else None,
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
