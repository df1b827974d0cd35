"""A player's data is theirs: export, import and delete."""

from fastapi import APIRouter, Response
from starlette.concurrency import run_in_threadpool

from ...play.transfer import merging
from ...store import players
from ..jobs import tasks
from ..responses import TAKES_A_FILE, download
from ..visitor import Visiting

router = APIRouter(prefix="/api")


@router.get("/export")
async def export(visitor: Visiting) -> Response:
    visitor.charge(20)
    url, player = visitor.app.settings.database, await run_in_threadpool(visitor.player)
    file, unreadable = await visitor.job("files", tasks.export, url, player)
    response = download(file)
    if unreadable:
        response.headers["Unreadable-Games"] = str(unreadable)
        visitor.app.database.damaged = True
    return response


@router.post("/import", openapi_extra=TAKES_A_FILE)
async def import_file(visitor: Visiting) -> dict[str, int]:
    """Add an export to the player's data: all of it, or none."""
    most = visitor.app.settings.max_games
    profile = await visitor.job("files", tasks.read_export, visitor.request.state.upload, most)

    def merge() -> dict[str, int]:
        with visitor.writing(enrol=True) as storage:
            return merging.import_profile(storage, profile)

    return await run_in_threadpool(merge)


@router.delete("/player")
def delete_player(visitor: Visiting) -> dict[str, bool]:
    """Delete the player's games and settings, for every device."""
    with visitor.transaction() as (db, player):
        players.forget(db, player)
    if visitor.token:
        visitor.keep_token("")
    return {"deleted": True}
