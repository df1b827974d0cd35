"""Hints, the outlook and reviews. Help is counted only when it is given."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable
from typing import Any, Literal, TypeAlias

from fastapi import APIRouter
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from ...play import assistance
from ...play.games.saved import SavedGame
from ..errors import refusal
from ..jobs import tasks
from ..visitor import Visiting, Visitor

log = logging.getLogger(__name__)

router = APIRouter(prefix="/api")

_NDJSON = "application/x-ndjson"
_LINES: dict[str, Any] = {
    "response_class": StreamingResponse,
    "responses": {200: {"content": {_NDJSON: {}}}},
}

Task: TypeAlias = Callable[..., assistance.Help]


class At(BaseModel):
    revision: int | None = Field(None, examples=[0])


class HintBody(At):
    kind: Literal["coach", "strong", "solver"] = "coach"


class AnalysisBody(At):
    moments: bool = True


class RetryBody(At):
    at: int = Field(ge=0)
    moves: list[str] = Field(min_length=1, max_length=200, examples=[["draw"]])
    cost: float = Field(ge=0, le=1)


@router.get("/solver")
async def solver(visitor: Visiting) -> dict[str, bool]:
    """200 once the solver is ready."""
    await visitor.app.pool.ready()
    return {"ready": True}


@router.post("/games/{game_id}/hint")
async def hint(game_id: str, body: HintBody, visitor: Visiting) -> dict[str, Any]:
    """The coach's move, which counts as a hint, or the solver's, which counts as a peek."""
    saved = await _ready_for(visitor, game_id, body.revision)
    if body.kind == "solver":
        return await _peek(visitor, saved)
    strong = body.kind == "strong"
    lane: Literal["search", "quick"] = "search" if strong else "quick"
    given = await visitor.job(lane, tasks.coach_hint, saved, strong, about=saved)
    return await run_in_threadpool(_give, visitor, saved, given)


@router.post("/games/{game_id}/outlook")
async def outlook(game_id: str, body: At, visitor: Visiting) -> dict[str, Any]:
    """Whether the game can still be won. This counts as a peek."""
    saved = await _ready_for(visitor, game_id, body.revision)
    return {"verdict": (await _peek(visitor, saved))["verdict"]}


@router.post("/games/{game_id}/options")
async def options(game_id: str, body: At, visitor: Visiting) -> dict[str, Any]:
    """Every legal move with its chance. This counts as a hint."""
    return await _search(visitor, await _ready_for(visitor, game_id, body.revision), tasks.options)


@router.post("/games/{game_id}/tutor")
async def tutor(game_id: str, body: At, visitor: Visiting) -> dict[str, Any]:
    """The chance now, and the last turn if it was a mistake. This counts as a hint."""
    return await _search(visitor, await _ready_for(visitor, game_id, body.revision), tasks.tutor)


@router.post("/games/{game_id}/retry")
async def retry(game_id: str, body: RetryBody, visitor: Visiting) -> dict[str, Any]:
    """How other moves from a key moment compare with the coach's. This counts as a hint."""
    saved = await _ready_for(visitor, game_id, body.revision)
    return await _search(visitor, saved, tasks.retry, body.at, body.moves, body.cost)


@router.get("/games/{game_id}/dead-end")
async def dead_end(game_id: str, visitor: Visiting) -> dict[str, Any]:
    """Whether it is proven, without peeking, that no moves make progress."""
    saved = await run_in_threadpool(visitor.load, game_id)
    stuck = await visitor.job("quick", tasks.dead_end, saved.position)
    return {"revision": saved.revision, "dead_end": stuck}


@router.post("/games/{game_id}/review", **_LINES)
async def review(game_id: str, visitor: Visiting, body: At | None = None) -> StreamingResponse:
    """Lines of progress, then the review or an error. This counts as a peek."""
    saved = await _ready_for(visitor, game_id, body.revision if body else None)
    return _streamed(visitor, saved, tasks.review, visitor.app.settings.solver_seconds)


@router.post("/games/{game_id}/analysis", **_LINES)
async def analysis(game_id: str, body: AnalysisBody, visitor: Visiting) -> StreamingResponse:
    """Lines of progress, then the analysis or an error. This counts as a hint."""
    saved = await _ready_for(visitor, game_id, body.revision)
    return _streamed(visitor, saved, tasks.analysis, body.moments)


def _streamed(visitor: Visitor, saved: SavedGame, task: Task, given: object) -> StreamingResponse:
    """The answer comes last, under the task's name."""
    visitor.app.pool.check_room("search", visitor.name)
    # Either a compressor or a proxy would hold the progress back.
    unbuffered = {"Content-Encoding": "identity", "X-Accel-Buffering": "no"}
    return StreamingResponse(_lines(visitor, saved, task, given), 200, unbuffered, _NDJSON)


async def _lines(
    visitor: Visitor, saved: SavedGame, task: Task, argument: object
) -> AsyncIterator[str]:
    lines: asyncio.Queue[dict[str, Any]] = asyncio.Queue()

    async def work() -> None:
        try:
            given = await visitor.app.pool.run(
                "search",
                task,
                saved,
                argument,
                owner=visitor.name,
                about=saved,
                progress=lambda share: lines.put_nowait({"progress": share}),
            )
            found = await run_in_threadpool(_give, visitor, saved, given)
            lines.put_nowait({task.__name__: found})
        except Exception as error:  # The status line has gone, so the error travels as a line.
            if refusal(error).status == 500:
                log.exception("A review failed.")
            lines.put_nowait(refusal(error).body())

    working = asyncio.create_task(work())
    try:
        line: dict[str, Any] = {"progress": 0}
        while "progress" in line:
            yield json.dumps(line) + "\n"
            line = await lines.get()
        yield json.dumps(line) + "\n"
    finally:
        working.cancel()


async def _ready_for(visitor: Visitor, game_id: str, revision: int | None) -> SavedGame:
    saved = await run_in_threadpool(visitor.load, game_id, revision)
    await visitor.app.pool.ready()
    return saved


async def _peek(visitor: Visitor, saved: SavedGame) -> dict[str, Any]:
    return await _search(visitor, saved, tasks.solver_hint, visitor.app.settings.solver_seconds)


async def _search(visitor: Visitor, saved: SavedGame, task: Task, *more: object) -> dict[str, Any]:
    given = await visitor.job("search", task, saved, *more, about=saved)
    return await run_in_threadpool(_give, visitor, saved, given)


def _give(visitor: Visitor, asked: SavedGame, given: assistance.Help) -> dict[str, Any]:
    with visitor.writing() as storage:
        return assistance.give(storage, asked.id, asked.revision, given)
