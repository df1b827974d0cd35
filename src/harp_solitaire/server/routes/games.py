"""Starting, opening and reading games."""

import datetime
from typing import Any, Self

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field, model_validator
from starlette.concurrency import run_in_threadpool

from ... import advice
from ...engine import Game, Rules, RulesError, rules_for
from ...play.saved import SavedGame
from ...play.validation import Pick
from ...store import games
from .. import wire
from ..jobs import tasks
from ..visitor import Visiting, Visitor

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
    rules, number = rules_for(body.game, body.rules), body.deal
    columns: dict[str, str] = {}
    if number is None:
        number, columns = await _pick(visitor, rules, body.pick or "random", body.date)
    columns["origin"] = "practice" if body.practice else "deal"
    game = Game.deal(body.game, number, body.rules)
    return await run_in_threadpool(_start, visitor, game, body.resume, columns)


async def _pick(
    visitor: Visitor, rules: Rules, pick: Pick, date: datetime.date | None
) -> tuple[int, dict[str, str]]:
    """A deal's number, and what to keep with it."""
    if pick == "random":
        return advice.pick_deal(rules, pick).number, {"pick": pick}
    if pick == "daily":
        if rules != rules_for("harp"):
            raise RulesError("The daily deal is a game of Harp, under its own rules.")
        date = date or datetime.datetime.now(datetime.UTC).date()
        return advice.daily_deal(date).number, {"pick": pick, "date": date.isoformat()}
    await visitor.site.pool.ready()
    seconds = 2 * visitor.site.settings.solver_seconds
    number, line = await visitor.job("search", tasks.pick, rules, pick, seconds)
    return number, {"pick": pick, "line": line}


def _start(visitor: Visitor, game: Game, resume: bool, columns: dict[str, str]) -> Response:
    with visitor.writing(enrol=True) as (db, player):
        if saved := games.under_way(db, player, game, columns.get("date")) if resume else None:
            games.make_current(db, player, saved.id)
        else:
            saved = SavedGame.dealt(game, **columns)
            games.add(db, player, saved, visitor.site.settings.max_games)
    return wire.answer(wire.whole(saved))


@router.get("/{game_id}", response_model=wire.WholeGame)
def read_game(game_id: str, visitor: Visiting) -> Response:
    return wire.answer(wire.whole(visitor.load(game_id)))


@router.post("/{game_id}/open", response_model=wire.WholeGame)
def open_game(game_id: str, visitor: Visiting) -> Response:
    """Make this the game that the player comes back to."""
    with visitor.writing() as (db, player):
        saved = games.load(db, player, game_id)
        games.make_current(db, player, game_id)
    return wire.answer(wire.whole(saved))
