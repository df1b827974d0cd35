"""What the page asks for first, and the player's settings."""

from contextlib import suppress
from importlib.metadata import version
from typing import Annotated, Any

from fastapi import APIRouter, Body
from sqlalchemy import select

from ...deals.catalog import catalog
from ...play import settings
from ...store import players
from ...store.errors import DamagedError, UnavailableError
from ...store.tables import players as players_table
from ..visitor import Visiting

router = APIRouter()

VERSION = version("harp-solitaire")


@router.get("/api/session")
def session(visitor: Visiting) -> dict[str, Any]:
    with visitor.reading() as storage:
        stored, current = storage.settings(), storage.current
    if players.is_due_a_visit(visitor.player()):
        with suppress(UnavailableError), visitor.writing():
            pass  # Any write notes the visit, and renews the cookie.
    return {
        "version": VERSION,
        "contact": visitor.app.settings.contact,
        "hosted": visitor.app.hosted,
        "settings": stored,
        "current": current,
    }


@router.get("/api/catalog")
def read_catalog() -> dict[str, Any]:
    return {"games": catalog()}


@router.put("/api/settings")
def save_settings(changes: Annotated[dict[str, Any], Body()], visitor: Visiting) -> dict[str, Any]:
    """Change the settings that are named, and return them all. Null removes one."""
    changes = settings.checked(changes)
    with visitor.writing(enrol=True) as storage:
        return settings.change(storage, changes)


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
def health(visitor: Visiting) -> dict[str, str]:
    """Damage is no failure here: a platform would stop the server, and nobody could export."""
    database = visitor.app.database
    with suppress(DamagedError), database.reading() as db:
        db.execute(select(players_table.c.id).limit(1))
    return {"status": "damaged" if database.damaged else "ok"}
