"""What the second process does. Arguments and results cross a pipe, so they are plain values."""

from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL

from ... import advice
from ...engine import Position
from ...formats import read_record
from ...play import assistance
from ...play.games import dealing
from ...play.games.saved import SavedGame
from ...play.puzzles import solving
from ...play.results import comparing
from ...play.transfer import exports, imports
from ...store.damage import salvage
from ...store.database import Database
from ...store.errors import DamagedError
from ...store.players import Player
from ...store.storage import SqlStorage
from .worker import Job


def warm_up(_: Job) -> None:
    advice.warm_up()


def coach_hint(job: Job, saved: SavedGame, strong: bool) -> assistance.Help:
    return assistance.coach_hint(saved, strong, job.cancel)


def solver_hint(job: Job, saved: SavedGame, seconds: float) -> assistance.Help:
    return assistance.solver_hint(saved, seconds, job.cancel)


def review(job: Job, saved: SavedGame, seconds: float) -> assistance.Help:
    return assistance.review(saved, seconds, job.cancel, job.progress)


def options(job: Job, saved: SavedGame) -> assistance.Help:
    return assistance.options(saved, job.cancel)


def analysis(job: Job, saved: SavedGame, moments: bool) -> assistance.Help:
    return assistance.analysis(saved, moments, job.cancel, job.progress)


def retry(job: Job, saved: SavedGame, at: int, moves: list[str], cost: float) -> assistance.Help:
    return assistance.retry(saved, at, moves, cost, job.cancel)


def tutor(job: Job, saved: SavedGame) -> assistance.Help:
    return assistance.tutor(saved, job.cancel)


def judge_try(job: Job, puzzle_id: str, moves: list[str]) -> dict[str, Any]:
    return solving.judge(puzzle_id, moves, job.cancel)


def result(job: Job, saved: SavedGame, review: bool) -> dict[str, Any]:
    return comparing.result(saved, review=review, cancel=job.cancel)


def dead_end(_: Job, position: Position) -> bool:
    return advice.dead_end(position)


def choose(job: Job, order: dealing.Order, seconds: float) -> dealing.Choice:
    return dealing.choose(order, seconds, job.cancel)


def recorded(_: Job, record: bytes, game: str | None) -> SavedGame:
    return SavedGame.recorded(read_record(record, game=game))


def record(_: Job, saved: SavedGame, form: str) -> exports.File:
    return exports.record(saved, form)


def export(_: Job, url: URL, player: Player) -> tuple[exports.File, int]:
    """The file, and how many games it lacks because the database is damaged."""
    with closing(Database(url)) as database:
        with suppress(DamagedError), database.reading() as db:
            return exports.export(SqlStorage(db, player, most_games=0)), 0
        rescued, unreadable = salvage(database, player)
        return exports.export(rescued, unreadable=unreadable), unreadable


def read_export(job: Job, upload: Path, most_games: int) -> imports.Profile:
    with upload.open("rb") as file:
        return imports.read(file, most_games, job.cancel)
