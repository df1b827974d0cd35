"""Playing: moves, undo, redo and the clock."""

from collections.abc import Callable
from typing import Annotated, Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from ...engine import HarpError
from ...formats.records import MAX_MOVES
from ...play.saved import SavedGame
from ...play.validation import Count
from ...store import games
from .. import wire
from ..visitor import Visiting, Visitor

router = APIRouter(prefix="/api/games/{game_id}")

MAX_ACTIONS_AT_ONCE = 2000

Moves = Annotated[list[str], Field(max_length=MAX_MOVES, examples=[["draw"]])]


class Write(BaseModel):
    revision: int = Field(examples=[0])
    request_id: str | None = Field(None, max_length=200)
    after: str | None = Field(None, max_length=200)
    elapsed_ms: float = Field(0, ge=0, le=10**13)


class MovesBody(Write):
    moves: Moves
    autoplay: bool = False


class Play(BaseModel):
    type: Literal["play"]
    moves: Moves = Field(min_length=1)
    instead: bool = False


class Rewind(BaseModel):
    type: Literal["rewind"]
    to: Count


class Plain(BaseModel):
    type: Literal["undo", "redo", "resign"]


class ActionsBody(Write):
    actions: list[Annotated[Play | Rewind | Plain, Field(discriminator="type")]] = Field(
        max_length=MAX_ACTIONS_AT_ONCE
    )


@router.post("/moves", response_model=wire.WholeGame)
def play_moves(game_id: str, body: MovesBody, visitor: Visiting) -> Response:
    """Play moves, each as a turn: all of them, or none."""

    def play(saved: SavedGame) -> None:
        for number, move in enumerate(body.moves, 1):
            try:
                saved.play([move], autoplay=body.autoplay)
            except HarpError as error:
                place = f"Move {number}: " if len(body.moves) > 1 else ""
                raise type(error)(f"{place}{error}") from None

    return wire.answer(wire.whole(_write(visitor, game_id, body, play)))


@router.post("/actions", response_model=wire.Brief)
def act(game_id: str, body: ActionsBody, visitor: Visiting) -> Response:
    """Apply actions: all of them, or none. With no actions, only save the clock."""

    def apply(saved: SavedGame) -> None:
        for action in body.actions:
            if isinstance(action, Play):
                (saved.replace_turn if action.instead else saved.play)(action.moves)
            elif isinstance(action, Rewind):
                saved.rewind(action.to)
            else:
                {"undo": saved.undo, "redo": saved.redo, "resign": saved.resign}[action.type]()

    def save_clock(saved: SavedGame) -> None:
        saved.elapsed_ms = max(saved.elapsed_ms, int(body.elapsed_ms))

    if body.actions:
        return wire.answer(wire.brief(_write(visitor, game_id, body, apply)))
    with visitor.writing() as (db, player):
        return wire.answer(wire.brief(games.change(db, player, game_id, save_clock)))


def _write(
    visitor: Visitor, game_id: str, body: Write, actions: Callable[[SavedGame], None]
) -> SavedGame:
    with visitor.writing() as (db, player):
        saved = games.act(
            db,
            player,
            game_id,
            actions,
            revision=body.revision,
            most_games=visitor.site.settings.max_games,
            after=body.after,
            request_id=body.request_id,
            elapsed_ms=int(body.elapsed_ms),
        )
    visitor.site.pool.moved_on(saved)
    return saved
