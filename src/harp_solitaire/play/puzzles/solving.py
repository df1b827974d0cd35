"""A puzzle as the page receives it, and what only the host can say of a try at one."""

import datetime
import threading
from collections.abc import Sequence
from typing import Any

from ... import advice
from ...advice.analysis.retrying import compared
from ...advice.puzzles import collection
from ...advice.puzzles.course import LESSONS
from ...advice.puzzles.words import words_for
from ...engine import GAMES, HarpError, Move, Position
from ...engine.autoplay import playing_out
from ...engine.position_queries import after_seen_moves
from ...engine.rulebook import rulebook
from ...messages import Message
from .progress import Progress

_NODES = 20_000


def whole(progress: Progress, puzzle_id: str, date: datetime.date | None) -> dict[str, Any]:
    """The answer has the `date` if this is that day's puzzle, however it was reached."""
    puzzle, entry = collection.find(puzzle_id), collection.entries().get(puzzle_id)
    start, record = puzzle.position, progress.record_of(puzzle_id)
    lesson = LESSONS.get(puzzle_id)
    place = lesson and {"number": [*LESSONS].index(puzzle_id) + 1, "of": len(LESSONS)}
    return {
        "id": puzzle_id,
        "kind": puzzle.kind,
        "game": start.rules.game,
        "name": GAMES[start.rules.game].name,
        "start": start.to_json(),
        "rulebook": rulebook(start.rules, start.base_rank),
        "line": [*map(str, puzzle.line)],
        "other": str(puzzle.other[0]) if puzzle.other else None,
        "either": puzzle.is_close,
        "words": words_for(puzzle)._asdict(),
        "rating": entry and entry.rating,
        "themes": entry.themes if entry else (),
        "lesson": lesson and place and lesson._asdict() | place,
        "date": str(date) if date and collection.daily_puzzle(date) == puzzle_id else None,
        "record": record and record._asdict(),
    }


def judge(
    puzzle_id: str,
    moves: Sequence[str],
    cancel: threading.Event | None = None,
    *,
    search: bool = True,
) -> dict[str, Any]:
    """Judge a try at a mistake, or at a puzzle to be won. The page judges the other kinds itself.

    Without `search`, the solver is left alone, and only a dead end counts as lost.
    """
    puzzle, line = collection.find(puzzle_id), tuple(map(Move.parse, moves))
    end = after_seen_moves(puzzle.table, line)
    if puzzle.kind == "mistake":
        found = compared(puzzle.position.view, puzzle.line, line, puzzle.figures[0] / 100, cancel)
        return found._asdict()
    if puzzle.kind != "win":
        raise HarpError(Message("play.puzzle_not_judged"))
    finish = playing_out(end) or []
    if finish or end.won:
        return {"verdict": "won", "finish": [*map(str, finish)]}
    lost = _is_lost(end) if search else advice.dead_end(end)
    return {"verdict": "lost" if lost else "unfinished"}


def _is_lost(position: Position) -> bool:
    from ...coach.endgame import solved

    return solved(position, _NODES).lost
