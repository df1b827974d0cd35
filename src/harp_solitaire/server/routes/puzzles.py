"""Puzzles, and the player's progress with them."""

import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query
from pydantic import BaseModel, Field

from ...advice.puzzles.collection import daily_puzzle
from ...play.puzzles import choosing, progress, solving
from ..jobs import tasks
from ..visitor import Visiting, Visitor

router = APIRouter(prefix="/api")


class TryBody(BaseModel):
    id: str = Field(examples=["3"])
    moves: list[str] = Field(min_length=1, max_length=500, examples=[["draw"]])


def _progress(visitor: Visitor) -> progress.Progress:
    visitor.charge(10)
    with visitor.reading() as storage:
        return progress.load(storage)


@router.get("/puzzles")
def overview(visitor: Visiting) -> dict[str, Any]:
    return choosing.overview(_progress(visitor))


@router.get("/puzzles/next")
def next_puzzle(
    visitor: Visiting, series: choosing.Series = "rated", after: str = "", theme: str = ""
) -> dict[str, str | None]:
    return {"id": choosing.next_puzzle(_progress(visitor), series, after, theme)}


@router.get("/puzzles/daily")
def daily(date: datetime.date) -> dict[str, str]:
    return {"id": daily_puzzle(date)}


@router.get("/puzzle")
def read_puzzle(
    visitor: Visiting,
    puzzle_id: Annotated[str, Query(alias="id")] = "1",
    date: datetime.date | None = None,
) -> dict[str, Any]:
    return solving.whole(_progress(visitor), puzzle_id, date)


@router.post("/puzzle/try")
async def judge(body: TryBody, visitor: Visiting) -> dict[str, Any]:
    """Judge a try at a mistake, or at a puzzle to be won. Nothing is stored."""
    if body.id.isdigit():
        return await visitor.job("quick", tasks.judge_try, body.id, body.moves)
    await visitor.app.pool.ready()
    return await visitor.job("search", tasks.judge_try, body.id, body.moves)


@router.post("/progress")
def add_progress(more: Annotated[dict[str, Any], Body()], visitor: Visiting) -> dict[str, bool]:
    """Merge some progress into the player's. Sending it again changes nothing."""
    checked = progress.checked(more)
    visitor.charge(10)
    with visitor.writing(enrol=True) as storage:
        progress.add(storage, checked)
    return {"saved": True}
