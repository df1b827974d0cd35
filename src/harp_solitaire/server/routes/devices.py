"""Carrying a player to a second device."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from sqlalchemy import Connection

from ...messages import Message
from ...play.errors import LimitError
from ...play.transfer import profiles
from ...store import players
from ...store.players import NOBODY, Player
from ..cookies import LAN_COOKIE, set_cookie
from ..notices import notice
from ..visitor import Visiting, Visitor

router = APIRouter()


@router.api_route("/join", methods=["GET", "POST"], include_in_schema=False)
def join(request: Request, visitor: Visiting, key: str = "") -> Response:
    app, to_the_table = visitor.app, RedirectResponse("/", 303)
    if not app.hosted:
        if key == app.lan_key:
            set_cookie(request, LAN_COOKIE, key)
        return to_the_table
    here = visitor.player()
    with app.database.reading() as db:
        linked = players.holding(db, key, "link")
        has_games = visitor.storage(db, here).last_played(None, None, 1)
    if linked is NOBODY:
        return notice(request, Message("server.link_expired"), 404)
    if linked.id == here.id:
        return to_the_table
    if request.method == "GET":  # It may be a chat's preview, or a stranger's link.
        question = Message("server.join_with_games" if has_games else "server.join")
        return notice(request, question, button=Message("server.join_button"))
    try:
        with visitor.transaction() as (db, here):
            if here is not NOBODY and here.id != linked.id:
                _make_one(visitor, db, here, linked)
            players.note_visit(db, linked)
            token = players.new_token(db, linked)
    except LimitError as error:
        return notice(request, error.args[0], 422)
    visitor.keep_token(token)
    return to_the_table


def _make_one(visitor: Visitor, db: Connection, source: Player, target: Player) -> None:
    # Locking in a fixed order keeps two browsers that join each other from a deadlock.
    storages = {player: visitor.storage(db, player) for player in sorted((source, target))}
    for storage in storages.values():
        storage.lock()
    profiles.absorb(storages[source], storages[target])
    players.hand_over_devices(db, source, target)
    players.forget(db, source)
