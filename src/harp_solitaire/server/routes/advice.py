"""Hints, the outlook and reviews. Help is counted only when it is given."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator
from typing import Any, Literal

from fastapi import APIRouter
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from ...play import assistance
from ...play.saved import SavedGame
from ..errors import refusal
from ..jobs import tasks
from ..visitor import Visiting, Visitor

log = logging.getLogger(__name__)

router = APIRouter(prefix="/api")

_NDJSON = "application/x-ndjson"


class At(BaseModel):
    revision: int | None = Field(None, examples=[0])


class HintBody(At):
    kind: Literal["coach", "strong", "solver"] = "coach"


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


@router.get("/games/{game_id}/dead-end")
async def dead_end(game_id: str, visitor: Visiting) -> dict[str, Any]:
    """Whether it is proven, without peeking, that no moves make progress."""
    saved = await run_in_threadpool(visitor.load, game_id)
    stuck = await visitor.job("quick", tasks.dead_end, saved.position)
    return {"revision": saved.revision, "dead_end": stuck}


@router.post(
    "/games/{game_id}/review",
    response_class=StreamingResponse,
    responses={200: {"content": {_NDJSON: {}}}},
)
async def review(game_id: str, visitor: Visiting, body: At | None = None) -> StreamingResponse:
    """Lines of progress, then the review or an error. This counts as a peek."""
    saved = await _ready_for(visitor, game_id, body.revision if body else None)
    visitor.app.pool.check_room("search", visitor.name)
    # Either a compressor or a proxy would hold the progress back.
    unbuffered = {"Content-Encoding": "identity", "X-Accel-Buffering": "no"}
    return StreamingResponse(_review_lines(visitor, saved), 200, unbuffered, _NDJSON)


async def _review_lines(visitor: Visitor, saved: SavedGame) -> AsyncIterator[str]:
    lines: asyncio.Queue[dict[str, Any]] = asyncio.Queue()

    async def work() -> None:
        try:
            given = await visitor.app.pool.run(
                "search",
                tasks.review,
                saved,
                visitor.app.settings.solver_seconds,
                owner=visitor.name,
                about=saved,
                progress=lambda share: lines.put_nowait({"progress": share}),
            )
            found = await run_in_threadpool(_give, visitor, saved, given)
            lines.put_nowait({"review": found})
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
    seconds = visitor.app.settings.solver_seconds
    given = await visitor.job("search", tasks.solver_hint, saved, seconds, about=saved)
    return await run_in_threadpool(_give, visitor, saved, given)


def _give(visitor: Visitor, asked: SavedGame, given: assistance.Help) -> dict[str, Any]:
    with visitor.writing() as storage:
        return assistance.give(storage, asked.id, asked.revision, given)
