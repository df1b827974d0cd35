"""The address that a platform polls to see whether the server is well."""

from contextlib import suppress

from fastapi import APIRouter
from sqlalchemy import select

from ...store.errors import DamagedError
from ...store.tables import players
from ..visitor import Visiting

router = APIRouter()


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
def health(visitor: Visiting) -> dict[str, str]:
    """Damage still gets 200: a platform would stop the server, and nobody could then export."""
    database = visitor.app.database
    with suppress(DamagedError), database.reading() as db:
        db.execute(select(players.c.id).limit(1))
    return {"status": "damaged" if database.damaged else "ok"}
