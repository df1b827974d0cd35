"""Advice about a saved game, and counting it as help once it is given."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple, TypeAlias

from .. import advice
from ..advice.analysis.retrying import attempt
from ..advice.analysis.sketch import sketch_of
from ..advice.analysis.tutoring import first_remark
from ..advice.puzzles.mistakes import mistakes_in
from ..advice.teaching.report_card import habit_to_work_on, report_card
from ..coach.calibration import is_rough
from ..engine import HarpError, Move
from ..formats.records import MAX_MOVES
from ..habits.tips import tips
from ..messages import Message
from .errors import StaleError
from .games import own_games
from .games.saved import SavedGame
from .games.serialization import moves_from_text, moves_to_text
from .puzzles.progress import add_mistakes
from .results import reviews
from .storage.protocol import Storage

Progress: TypeAlias = Callable[[dict[str, Any]], None]
"""Sends a line ahead of the answer. Each has "progress", the share of the work that is done."""
_VERDICTS: dict[float | None, str] = {1: "winnable", 0: "unwinnable", None: "unknown"}


class Help(NamedTuple):
    """Advice that has been worked out, but not yet given."""

    answer: dict[str, Any]
    peeked: bool
    """Whether it rests on cards that the player has not seen."""
    line: str = ""
    """A win from the game's start, to keep with it."""
    once: bool = False
    """Count it only if it is the first of its kind. The tutor, for one, answers at every move."""
    review: str | None = None
    """The summary of an analysis that statistics keep."""
    mistakes: tuple[str, ...] = ()
    """The puzzles made from an analysis's key moments."""


def coach_hint(
    saved: SavedGame, strong: bool, cancel: threading.Event | None = None, ahead: int | None = None
) -> Help:
    hint = advice.hint(
        saved.replayed(), "strong" if strong else "quick", ahead=ahead, cancel=cancel
    )
    answer: dict[str, Any] = {"reason": hint.reason, "aside": hint.aside, "dead_end": hint.dead_end}
    answer |= {"plan": [*map(str, hint.plan)], "chance": hint.chance, "rough": hint.rough}
    answer["habit"] = hint.habit
    answer["verdict"] = None if saved.rules.has_luck else _VERDICTS[hint.chance]
    return Help({"move": hint.move and str(hint.move), **answer}, False)


def tip(saved: SavedGame, cancel: threading.Event | None) -> dict[str, Any]:
    """The report card's habit to work on, and a general tip for where it names none."""
    game = saved.replayed()
    missed = {count.habit: count.missed for count in report_card(game, cancel)}
    return {"habit": habit_to_work_on([missed]), "tip": tips(game.rules)[0]}


def options(saved: SavedGame, cancel: threading.Event | None) -> Help:
    found = advice.options(saved.replayed(), cancel=cancel)
    listed = [asdict(option) | {"move": str(option.move)} for option in found]
    return Help({"options": listed}, False, once=True)


def sketch(saved: SavedGame, cancel: threading.Event) -> Help:
    return Help({"sketch": sketch_of(saved.replayed(), cancel)}, False, once=True)


def analysis(
    saved: SavedGame, moments: bool, cancel: threading.Event | None, progress: Progress
) -> Help:
    game, done = saved.replayed(), 0.0

    def report(share: float) -> None:
        nonlocal done
        done = share
        progress({"progress": share})

    def so_far(found: advice.Analysis) -> None:
        # A client that hangs up early is charged nothing, so it must have been charged already.
        if saved.hints or saved.status == "won":
            progress({"progress": done, "so_far": found.to_json()})

    found = advice.analyse(game, moments=moments, cancel=cancel, progress=report, so_far=so_far)
    kept = reviews.text_of(found) if moments else None
    # No puzzles come from a record, which may be anybody's. A puzzle's words are of chances.
    own = saved.origin != "record" and game.rules.has_luck
    mistakes = mistakes_in(game, found.moments) if own else ()
    return Help(found.to_json(), False, once=True, review=kept, mistakes=mistakes)


def retry(
    saved: SavedGame, at: int, moves: Sequence[str], cost: float, cancel: threading.Event | None
) -> Help:
    """Judge other moves from the position after `at` moves, where the game's own had this cost."""
    game = saved.replayed()
    if at > len(game.moves):
        raise HarpError(Message("play.past_the_end", count=len(game.moves)))
    for _ in game.moves[at:]:
        game.undo()
    return Help(attempt(game, [*map(Move.parse, moves)], cost, cancel)._asdict(), False, once=True)


def tutor(saved: SavedGame, also: Sequence[int], cancel: threading.Event | None) -> Help:
    game = saved.replayed()
    chance, moment, before = first_remark(game, [*map(len, saved.history.turns)], also, cancel)
    answer = {"chance": chance, "before": before, "rough": is_rough(game.rules)}
    return Help({**answer, "moment": moment and moment.to_json()}, False, once=True)


def solver_hint(saved: SavedGame, seconds: float, cancel: threading.Event | None) -> Help:
    known = moves_from_text(saved.line)
    hint = advice.winning_hint(saved.replayed(), known, seconds=seconds, cancel=cancel)
    answer = {"reason": hint.reason, "aside": None, "dead_end": False, "verdict": hint.verdict}
    return Help(
        {"move": hint.move and str(hint.move), **answer},
        saved.rules.has_luck,
        moves_to_text(hint.line),
    )


def outlook(saved: SavedGame, seconds: float, cancel: threading.Event | None) -> Help:
    hint = solver_hint(saved, seconds, cancel)
    return hint._replace(answer={"verdict": hint.answer["verdict"]}, once=True)


def hindsight(
    saved: SavedGame, seconds: float, cancel: threading.Event | None, progress: Progress
) -> Help:
    game, known = saved.replayed(), moves_from_text(saved.line)
    found = advice.review(
        game, known, seconds=seconds, cancel=cancel, progress=lambda s: progress({"progress": s})
    )
    line = [*game.moves[: found.last_winnable], *found.better] if found.better else []
    return Help(found.to_json(), game.rules.has_luck, moves_to_text(line))


def give(storage: Storage, game_id: str, revision: int, given: Help) -> dict[str, Any]:
    """Count the help and return its answer, unless the game has moved on since it was asked."""

    def count(saved: SavedGame) -> None:
        if saved.revision != revision:
            raise StaleError
        if saved.status != "won":
            saved.peeks += given.peeked and not (given.once and saved.peeks)
            saved.hints += not given.peeked and not (given.once and saved.hints)
        saved.review = reviews.fuller(saved.review, given.review)
        if given.line and given.line.count(" ") < MAX_MOVES:
            saved.line = given.line

    if given.mistakes:
        add_mistakes(storage, given.mistakes)
    own_games.change(storage, game_id, count)
    return given.answer
