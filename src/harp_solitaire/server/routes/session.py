"""What the page asks for first, and the player's settings."""

from contextlib import suppress
from importlib.metadata import version
from typing import Annotated, Any

from fastapi import APIRouter, Body
from sqlalchemy import select

from ...play.catalog import catalog
from ...play.errors import UnavailableError
from ...play.validation import PlayerSettings
from ...store import players
from ...store.tables import players as players_table
from ..visitor import Visiting

router = APIRouter()

VERSION = version("harp-solitaire")


@router.get("/api/session")
def session(visitor: Visiting) -> dict[str, Any]:
    with visitor.reading() as (db, player):
        settings = players.settings(db, player)
    if players.is_due_a_visit(player):
        with suppress(UnavailableError), visitor.writing():
            pass  # Any write notes the visit, and renews the cookie.
    return {
        "version": VERSION,
        "contact": visitor.site.settings.contact,
        "hosted": visitor.site.hosted,
        "settings": settings,
        "current": player.current_game,
    }


@router.get("/api/catalog")
def read_catalog() -> dict[str, Any]:
    return {"games": catalog()}


@router.put("/api/settings")
def save_settings(settings: Annotated[PlayerSettings, Body()], visitor: Visiting) -> dict[str, Any]:
    """Change the settings that are named, and return them all. Null removes one."""
    with visitor.writing(enrol=True) as (db, player):
        return players.change_settings(db, player, settings)


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
def health(visitor: Visiting) -> dict[str, str]:
    with visitor.site.database.reading() as db:
        db.execute(select(players_table.c.id).limit(1))
    return {"status": "ok"}
