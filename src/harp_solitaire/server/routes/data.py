"""A player's data is theirs: export, import and delete."""

import datetime

from fastapi import APIRouter, Response
from starlette.concurrency import run_in_threadpool

from ...store import players, transfer
from .. import wire
from ..jobs import tasks
from ..visitor import Visiting

router = APIRouter(prefix="/api")


@router.get("/export")
async def export(visitor: Visiting) -> Response:
    visitor.charge(20)
    url, player = visitor.site.settings.database, await run_in_threadpool(visitor.player)
    text = await visitor.job("files", tasks.export, url, player)
    return wire.download(text, f"harp-solitaire-{datetime.date.today()}.json")


@router.post("/import", openapi_extra=wire.TAKES_A_FILE)
async def import_file(visitor: Visiting) -> dict[str, int]:
    """Add an export to the player's data: all of it, or none."""
    most = visitor.site.settings.max_games
    profile = await visitor.job("files", tasks.read_export, await visitor.request.body(), most)

    def merge() -> dict[str, int]:
        with visitor.writing(enrol=True) as (db, player):
            return transfer.merge(db, player, profile, most)

    return await run_in_threadpool(merge)


@router.delete("/player")
def delete_player(visitor: Visiting) -> dict[str, bool]:
    """Delete the player's games and settings, for every device."""
    with visitor.writing() as (db, player):
        players.forget(db, player)
    if visitor.token:
        visitor.keep_token("")
    return {"deleted": True}
