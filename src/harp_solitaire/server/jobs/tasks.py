"""What the second process does. Arguments and results cross a pipe, so they are plain values."""

import json
from collections.abc import Iterable
from contextlib import closing
from typing import Any, NamedTuple

from sqlalchemy import URL

from ... import advice
from ...engine import Move, Position, Rules
from ...formats import read_record, record_json, record_text
from ...play import export_format
from ...play.saved import SavedGame
from ...store import transfer
from ...store.database import Database
from ...store.players import Player
from .worker import Job


class Advice(NamedTuple):
    answer: dict[str, Any]
    line: str = ""
    """A win from the game's start, to keep with it."""


def warm_up(_: Job) -> None:
    advice.warm_up()


def coach_hint(_: Job, saved: SavedGame, strong: bool) -> Advice:
    hint = advice.hint(saved.replayed(), "strong" if strong else "quick")
    answer = {"reason": hint.reason, "aside": hint.aside, "dead_end": hint.dead_end}
    return Advice({"move": hint.move and str(hint.move), **answer, "verdict": None})


def solver_hint(job: Job, saved: SavedGame, seconds: float) -> Advice:
    hint = advice.winning_hint(saved.replayed(), _known(saved), seconds=seconds, cancel=job.cancel)
    answer = {"reason": hint.reason, "aside": None, "dead_end": False, "verdict": hint.verdict}
    return Advice({"move": hint.move and str(hint.move), **answer}, _text(hint.line))


def review(job: Job, saved: SavedGame, seconds: float) -> Advice:
    game = saved.replayed()
    found = advice.review(
        game, _known(saved), seconds=seconds, cancel=job.cancel, progress=job.progress
    )
    line = [*game.moves[: found.last_winnable], *found.better] if found.better else []
    return Advice(found.to_json(), _text(line))


def dead_end(_: Job, position: Position) -> bool:
    return advice.dead_end(position)


def pick(job: Job, rules: Rules, kind: Any, seconds: float) -> tuple[int, str]:
    number, line = advice.pick_deal(rules, kind, seconds=seconds, cancel=job.cancel)
    return number, _text(line)


def recorded(_: Job, record: bytes) -> SavedGame:
    return SavedGame.recorded(read_record(record))


def record(_: Job, saved: SavedGame, form: str) -> str:
    game = saved.replayed()
    return record_text(game) if form == "text" else json.dumps(record_json(game)) + "\n"


def export(_: Job, url: URL, player: Player) -> str:
    with closing(Database(url)) as database, database.reading() as db:
        return transfer.export(db, player)


def read_export(job: Job, data: bytes, most_games: int) -> export_format.Profile:
    return export_format.read(data, most_games, job.cancel)


def _known(saved: SavedGame) -> list[Move]:
    return [Move.parse(move) for move in saved.line.split()]


def _text(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))
