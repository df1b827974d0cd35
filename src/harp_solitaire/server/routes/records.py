"""Records, read in and written out."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from starlette.concurrency import run_in_threadpool

from ...play.games import own_games, wire
from ...play.games.saved import SavedGame
from ..jobs import tasks
from ..responses import TAKES_A_FILE, download, json_response
from ..visitor import Visiting, Visitor

router = APIRouter(prefix="/api")


async def _read(visitor: Visitor, game: str | None) -> SavedGame:
    return await visitor.job("quick", tasks.recorded, await visitor.request.body(), game)


@router.post("/records", response_model=wire.WholeGame, openapi_extra=TAKES_A_FILE)
async def open_record(visitor: Visiting, game: str | None = None) -> Response:
    """Start a game from a record or a position. Statistics leave it out.

    `game` is for a file that names none.
    """
    saved = await _read(visitor, game)

    def keep() -> Response:
        with visitor.writing(enrol=True) as storage:
            return json_response(wire.whole(storage, own_games.add(storage, saved)))

    return await run_in_threadpool(keep)


@router.post("/records/read", response_model=wire.Replay, openapi_extra=TAKES_A_FILE)
async def read_record(visitor: Visiting, game: str | None = None) -> Response:
    """Check a record, and store nothing."""
    return json_response(wire.replay(await _read(visitor, game)))


@router.get("/games/{game_id}/record", responses={200: {"content": {"text/plain": {}}}})
async def download_record(
    game_id: str,
    visitor: Visiting,
    form: Annotated[Literal["text", "json"], Query(alias="as")] = "text",
) -> Response:
    """A game that began from a position has only a JSON record."""
    saved = await run_in_threadpool(visitor.load, game_id)
    return download(await visitor.job("quick", tasks.record, saved, form))
