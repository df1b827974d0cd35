"""A game as the page and other clients receive it."""

from typing import Any
from urllib.parse import urlencode

from pydantic_core import to_json
from starlette.responses import Response
from typing_extensions import TypedDict

from ..engine import GAMES, Position
from ..engine.house import house_rules, house_rules_text
from ..engine.rulebook import rulebook
from ..engine.scoring import timed_score, vegas_score
from ..play.saved import SavedGame, Status

TAKES_A_FILE = {
    "requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}
}


class Score(TypedDict):
    standard: int
    standard_timed: int
    vegas: int


class Assists(TypedDict):
    hints: int
    undos: int
    peeks: int


class Brief(TypedDict):
    """What an action changes. Its size does not grow with the game."""

    id: str
    revision: int
    won: bool
    status: Status
    position: dict[str, Any]
    finish: list[str] | None
    score: Score
    elapsed_ms: int
    assists: Assists


class Replay(TypedDict):
    """Enough to play a game through."""

    game: str
    name: str
    deal: str | None
    rules: dict[str, Any]
    start: dict[str, Any]
    moves: list[str]
    rulebook: dict[str, Any]


class WholeGame(Brief, Replay):
    link: str | None
    pick: str | None
    date: str | None
    counted: bool
    turns: list[int]
    undone: list[list[str]]


def answer(content: object) -> Response:
    """JSON, without FastAPI's walk through every value, which would cost more than the move."""
    return Response(to_json(content), media_type="application/json")


def download(text: str, name: str) -> Response:
    media_type = "application/json" if name.endswith(".json") else "text/plain"
    return Response(
        text, 200, {"Content-Disposition": f'attachment; filename="{name}"'}, media_type
    )


def brief(saved: SavedGame) -> Brief:
    position, points = saved.progress.position, saved.progress.points
    won = saved.status == "won"
    return {
        "id": saved.id,
        "revision": saved.revision,
        "won": won,
        "status": saved.status,
        "position": position.to_json(),
        "finish": saved.finish.split() if saved.finish else None,
        "score": {
            "standard": points,
            "standard_timed": timed_score(points, saved.elapsed_ms / 1000, won),
            "vegas": vegas_score(position),
        },
        "elapsed_ms": saved.elapsed_ms,
        "assists": {"hints": saved.hints, "undos": saved.undos, "peeks": saved.peeks},
    }


def replay(start: Position, deal: str | None, moves: list[str]) -> Replay:
    return {
        "game": start.rules.game,
        "name": GAMES[start.rules.game].name,
        "deal": deal,
        "rules": house_rules(start.rules),
        "start": start.to_json(),
        "moves": moves,
        "rulebook": rulebook(start.rules, start.base_rank),
    }


def whole(saved: SavedGame) -> WholeGame:
    progress = saved.progress
    query = urlencode(house_rules_text(saved.rules), safe=",")
    link = f"/play/{saved.rules.game}/{saved.deal}{'?' if query else ''}{query}"
    return {
        **brief(saved),
        **replay(progress.start, saved.deal, progress.moves),
        "link": link if saved.deal else None,
        "pick": saved.pick,
        "date": saved.date,
        "counted": saved.at_stake,
        "turns": progress.turn_sizes,
        "undone": [turn.split() for turn in progress.undone],
    }
