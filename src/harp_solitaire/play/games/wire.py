"""A game as the page and other clients receive it."""

import sys
from itertools import chain
from typing import Any

from ...engine import GAMES
from ...engine.house import house_rules
from ...engine.rulebook import rulebook
from ...engine.scoring import timed_score, vegas_score
from ..storage.protocol import Storage, Summary
from . import own_games
from .saved import Origin, SavedGame, Status
from .serialization import rules_from_text

if sys.version_info >= (3, 12):
    from typing import TypedDict
else:  # The server's OpenAPI schema cannot be made from Python 3.11's own.
    from typing_extensions import TypedDict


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
    staked_at: int | None
    """When it was dealt, if it was begun under Vegas scoring."""
    elapsed_ms: int
    assists: Assists
    clean: bool | None


class Replay(TypedDict):
    """Enough to play a game through."""

    game: str
    name: str
    deal: str | None
    rules: dict[str, Any]
    start: dict[str, Any]
    moves: list[str]
    rulebook: dict[str, Any]


class OtherGame(TypedDict):
    id: str
    game: str
    name: str
    rules: dict[str, Any]
    deal: str | None
    pick: str | None
    date: str | None


class WholeGame(Brief, Replay):
    """All that the page needs to put a game on the table."""

    pick: str | None
    date: str | None
    counted: bool
    """Whether beginning another game would make this one a loss. An export's key differs."""
    turns: list[int]
    undone: list[list[str]]
    origin: Origin
    second_try: bool
    win: list[str] | None
    at_stake: OtherGame | None
    """The game that a first move in this one would give up."""
    under_way: OtherGame | None
    """The first of `unfinished`."""
    unfinished: list[OtherGame]
    """The other games that a new deal would give up, the last played first. There can be several
    after an import, or after two devices are joined."""


def brief(saved: SavedGame) -> Brief:
    position, points, _ = saved.history.state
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
        "staked_at": saved.created_at if saved.vegas else None,
        "elapsed_ms": saved.elapsed_ms,
        "assists": {"hints": saved.hints, "undos": saved.undos, "peeks": saved.peeks},
        "clean": saved.win_clean and not saved.from_elsewhere,
    }


def replay(saved: SavedGame) -> Replay:
    start = saved.history.start
    return {
        "game": start.rules.game,
        "name": GAMES[start.rules.game].name,
        "deal": saved.deal,
        "rules": house_rules(start.rules),
        "start": start.to_json(),
        "moves": saved.history.to_json()["moves"],
        "rulebook": rulebook(start.rules, start.base_rank),
    }


def whole(storage: Storage, saved: SavedGame) -> WholeGame:
    history = saved.history.to_json()
    win = saved.winning_turns() if saved.won_at is not None else None
    others = sorted(own_games.undecided(storage, saved.id), key=lambda game: -(game.played_at or 0))
    unfinished = [*map(_other_game, others)]
    under_way = next(iter(unfinished), None)
    return {
        **brief(saved),
        **replay(saved),
        "pick": saved.pick,
        "date": saved.date,
        "counted": saved.loses_if_given_up,
        "turns": history["turns"],
        "undone": history["undone"],
        "origin": saved.origin,
        "second_try": saved.second_try,
        "win": [*map(str, chain(*win))] if win else None,
        "at_stake": under_way if saved.is_fresh_deal else None,
        "under_way": under_way,
        "unfinished": unfinished,
    }


def _other_game(other: Summary) -> OtherGame:
    return {
        "id": other.id,
        "game": other.game,
        "name": GAMES[other.game].name,
        "rules": house_rules(rules_from_text(other.rules)),
        "deal": other.deal,
        "pick": other.pick,
        "date": other.date,
    }
