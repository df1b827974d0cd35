"""Statistics, the history, and the calendar."""

from typing import Annotated, Any

from fastapi import APIRouter, Query

from ...engine.games import find_game
from ...play import listings
from ...play.saved import GAME_ID, MAX_MS
from ...play.statistics import balance, statistics
from ..visitor import Visiting

router = APIRouter(prefix="/api")


@router.get("/statistics")
def read_statistics(visitor: Visiting, game: str = "harp", named: str = "") -> dict[str, Any]:
    game = find_game(game).id
    visitor.charge(10)
    with visitor.reading() as storage:
        return statistics(storage, game, named)


@router.get("/balance")
def read_balance(
    visitor: Visiting, since: Annotated[int, Query(ge=0, le=MAX_MS)] = 0, besides: str = ""
) -> dict[str, int | None]:
    """The running Vegas score."""
    visitor.charge(10)
    with visitor.reading() as storage:
        return balance(storage, since, besides)


@router.get("/history")
def history(
    visitor: Visiting,
    game: str = "",
    before: Annotated[str, Query(pattern=f"^([0-9]{{1,14}}-{GAME_ID})?$")] = "",
    limit: Annotated[int, Query(ge=1, le=200)] = 30,
) -> dict[str, Any]:
    with visitor.reading() as storage:
        return listings.history(storage, find_game(game).id if game else None, before, limit)


@router.get("/daily")
def daily(
    visitor: Visiting, month: Annotated[str, Query(pattern="^[0-9]{4}-(0[1-9]|1[0-2])$")]
) -> dict[str, Any]:
    with visitor.reading() as storage:
        return {"days": listings.calendar(storage, month)}
