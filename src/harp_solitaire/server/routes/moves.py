"""Playing: moves, undo, redo and the clock.

These routes make their own `Visitor`: resolving a dependency would cost more than playing the move.
"""

from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from ...formats.positions import MOST_CARDS
from ...formats.records import MAX_MOVES
from ...play.games import actions, wire
from ...play.games.saved import MAX_COUNT, MAX_MS
from ..responses import json_response
from ..visitor import Visitor

router = APIRouter(prefix="/api/games/{game_id}")

MAX_ACTIONS_AT_ONCE = 2000

Moves = Annotated[list[str], Field(max_length=MAX_MOVES, examples=[["draw"]])]


class Write(BaseModel):
    revision: int = Field(examples=[0])
    request_id: str | None = Field(None, max_length=200)
    after: str | None = Field(None, max_length=200)
    elapsed_ms: float = Field(0, ge=0, le=MAX_MS)

    @property
    def write(self) -> actions.Write:
        return actions.Write(self.revision, self.request_id, self.after, self.elapsed_ms)


class MovesBody(Write):
    moves: Moves
    autoplay: bool = False


class Play(BaseModel):
    type: Literal["play"]
    moves: Moves = Field(min_length=1)
    instead: bool = False


class Rewind(BaseModel):
    type: Literal["rewind"]
    to: int = Field(ge=0, le=MAX_COUNT)


class NamedCard(BaseModel):
    pile: str = Field(max_length=5, examples=["2"])
    index: int = Field(ge=0, le=MAX_COUNT)
    card: str = Field(max_length=8, examples=["7H"])


class Name(BaseModel):
    type: Literal["name"]
    cards: list[NamedCard] = Field(min_length=1, max_length=MOST_CARDS)


class Plain(BaseModel):
    type: Literal["undo", "redo", "resign", "end_practice"]


class ActionsBody(Write):
    actions: list[Annotated[Play | Rewind | Name | Plain, Field(discriminator="type")]] = Field(
        max_length=MAX_ACTIONS_AT_ONCE
    )


@router.post("/moves", response_model=wire.WholeGame)
def play_moves(game_id: str, body: MovesBody, request: Request) -> Response:
    """Play moves, each as a turn: all of them, or none."""
    visitor = Visitor(request)
    with visitor.writing() as storage:
        saved = actions.play_moves(storage, game_id, body.moves, body.write, autoplay=body.autoplay)
        answer = wire.whole(storage, saved)
    visitor.app.pool.moved_on(visitor.name, saved)
    return json_response(answer)


@router.post("/actions", response_model=wire.Brief)
def act(game_id: str, body: ActionsBody, request: Request) -> Response:
    """Apply actions: all of them, or none. With no actions, only save the clock."""
    visitor = Visitor(request)
    asked = [action.model_dump() for action in body.actions]
    with visitor.writing() as storage:
        saved = actions.act(storage, game_id, asked, body.write)
    visitor.app.pool.moved_on(visitor.name, saved)
    return json_response(wire.brief(saved))
