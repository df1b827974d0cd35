"""Statistics, the history, the calendar, and a game's result."""

import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Query
from starlette.concurrency import run_in_threadpool

from ...engine.games import find_game
from ...play.games.saved import GAME_ID, MAX_MS
from ...play.results import daily, listings
from ...play.results.statistics import balance, statistics
from ..jobs import tasks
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
def calendar(
    visitor: Visiting,
    month: Annotated[str, Query(pattern="^[0-9]{4}-(0[1-9]|1[0-2])$")],
    today: datetime.date | None = None,
    utc_offset: Annotated[int, Query(ge=-1440, le=1440)] = 0,
) -> dict[str, Any]:
    with visitor.reading() as storage:
        return daily.calendar(storage, month, today, utc_offset)


@router.get("/games/{game_id}/result")
async def result(game_id: str, visitor: Visiting, review: bool = False) -> dict[str, Any]:
    """A game that is over, beside the coach's on the same deal."""
    saved = await run_in_threadpool(visitor.load, game_id)
    await visitor.app.pool.ready()
    return await visitor.job("search" if review else "quick", tasks.result, saved, review)
