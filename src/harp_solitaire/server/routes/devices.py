"""Carrying a player to a second device."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from ...play.errors import LimitError
from ...store import games, players, transfer
from ...store.players import NOBODY
from ..errors import RefusedError
from ..middleware import LAN_COOKIE
from ..notices import notice
from ..visitor import Visiting, set_cookie

router = APIRouter()


@router.post("/api/player/link")
def private_link(request: Request, visitor: Visiting) -> dict[str, str]:
    """A link that makes another browser this player, for a day or until the next is made."""
    if not visitor.site.hosted:
        raise RefusedError(404, "not_found", "At home, harp play --lan gives a code for a phone.")
    with visitor.writing(enrol=True) as (db, player):
        return {"url": f"{request.base_url}join?key={players.new_token(db, player, 'link')}"}


@router.api_route("/join", methods=["GET", "POST"], include_in_schema=False)
def join(request: Request, visitor: Visiting, key: str = "") -> Response:
    site, to_the_table = visitor.site, RedirectResponse("/", 303)
    if not site.hosted:
        if key == site.lan_key:
            set_cookie(request, LAN_COOKIE, key)
        return to_the_table
    with visitor.reading() as (db, here):
        linked, has_games = players.holding(db, key, "link"), games.any_played(db, here)
    if linked is NOBODY:
        return notice("This link no longer works. Make a new one on the first device.", 404)
    if linked.id == here.id:
        return to_the_table
    if request.method == "GET":  # It may be a chat's preview, or a stranger's link.
        own = " The games in this browser will be added to them." if has_games else ""
        return notice(f"If this link is yours, join to play your games here.{own}", button="Join")
    try:
        with visitor.writing() as (db, here):
            if here is not NOBODY and here.id != linked.id:
                transfer.absorb(db, here, linked, site.settings.max_games)
            players.note_visit(db, linked)
            token = players.new_token(db, linked)
    except LimitError as error:
        return notice(str(error), 422)
    visitor.keep_token(token)
    return to_the_table
