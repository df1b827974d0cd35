"""Starting, opening and reading games."""

import datetime
from typing import Any, Self

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field, model_validator
from starlette.concurrency import run_in_threadpool

from ...play.games import dealing, own_games, wire
from ...play.games.saved import Pick
from ..jobs import tasks
from ..responses import json_response
from ..visitor import Visiting

router = APIRouter(prefix="/api/games")


class NewGame(BaseModel, extra="forbid"):
    game: str = Field("harp", max_length=100, examples=["harp"])
    deal: Any = Field(None, examples=["617"])
    rules: dict[str, Any] | None = Field(None, examples=[{"passes": 4}])
    resume: bool = False
    practice: bool = False
    pick: Pick | None = None
    date: datetime.date | None = None

    @model_validator(mode="after")
    def _one_way_to_choose(self) -> Self:
        if self.deal is not None and self.pick:
            raise ValueError("give a deal or a pick, not both")
        return self


@router.post("", response_model=wire.WholeGame)
async def new_game(body: NewGame, visitor: Visiting) -> Response:
    """Start a deal, given by its number or picked by the server."""
    order = dealing.Order(**dict(body))
    if order.needs_solver:
        await visitor.app.pool.ready()
        seconds = 2 * visitor.app.settings.solver_seconds
        choice = await visitor.job("search", tasks.choose, order, seconds)
    else:
        choice = dealing.choose(order)

    def start() -> wire.WholeGame:
        with visitor.writing(enrol=True) as storage:
            return wire.whole(storage, dealing.start(storage, order, choice))

    return json_response(await run_in_threadpool(start))


@router.get("/{game_id}", response_model=wire.WholeGame)
def read_game(game_id: str, visitor: Visiting) -> Response:
    with visitor.reading() as storage:
        return json_response(wire.whole(storage, own_games.load(storage, game_id)))


@router.post("/{game_id}/open", response_model=wire.WholeGame)
def open_game(game_id: str, visitor: Visiting) -> Response:
    """Make this the game that the player comes back to."""
    with visitor.writing() as storage:
        return json_response(wire.whole(storage, own_games.open_game(storage, game_id)))
