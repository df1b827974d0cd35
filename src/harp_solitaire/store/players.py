"""Players: the one local profile, and anonymous ones known by a token."""

import hashlib
import math
import secrets
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from ..play.clock import DAY_MS, now_ms
from .database import insert_new
from .tables import days_served, players, tokens

LOCAL = "local"
MAX_DEVICES = 100
LINK_DAYS = 1

TokenKind = Literal["device", "link"]


class Player(NamedTuple):
    id: str
    current_game: str | None
    seen_at: int


NOBODY = Player("", None, 0)
"""A visitor who has not played yet, and so owns nothing."""

_PLAYER = select(players.c.id, players.c.current_game, players.c.seen_at)
_LOCAL = _PLAYER.where(players.c.id == LOCAL)
_BY_TOKEN = _PLAYER.join(tokens).where(
    tokens.c.digest == bindparam("digest"), tokens.c.kind == bindparam("kind")
)


def local(db: Connection) -> Player:
    row = db.execute(_LOCAL).first()
    return Player(*row) if row else NOBODY


def holding(db: Connection, token: str, kind: TokenKind = "device") -> Player:
    fresh = tokens.c.created_at > now_ms() - LINK_DAYS * DAY_MS if kind == "link" else None
    query = _BY_TOKEN if fresh is None else _BY_TOKEN.where(fresh)
    row = db.execute(query, {"digest": _digest(token), "kind": kind}).first()
    return Player(*row) if row else NOBODY


def create(db: Connection, player_id: str | None = None) -> Player:
    player = Player(player_id or secrets.token_hex(12), None, now_ms())
    db.execute(insert_new(db, players), {**player._asdict(), "settings": "{}"})
    return player


def new_token(db: Connection, player: Player, kind: TokenKind = "device") -> str:
    """Only its digest is kept. A new link withdraws the one before it."""
    theirs = (tokens.c.player == player.id) & (tokens.c.kind == kind)
    newest = select(tokens.c.digest).where(theirs).order_by(tokens.c.created_at.desc())
    kept = newest.limit(MAX_DEVICES - 1 if kind == "device" else 0)
    db.execute(delete(tokens).where(theirs, tokens.c.digest.not_in(kept)))
    token = secrets.token_urlsafe(24)
    row = {"digest": _digest(token), "player": player.id, "kind": kind, "created_at": now_ms()}
    db.execute(insert(tokens), row)
    return token


def is_due_a_visit(player: Player) -> bool:
    """Visits are noted at most once an hour, which spares a write on nearly every request."""
    return player is not NOBODY and abs(now_ms() - player.seen_at) > DAY_MS // 24


def note_visit(db: Connection, player: Player) -> None:
    _change(db, player, seen_at=now_ms())


def hand_over_devices(db: Connection, source: Player, target: Player) -> None:
    devices = (tokens.c.player == source.id) & (tokens.c.kind == "device")
    db.execute(update(tokens).where(devices).values(player=target.id))


def forget(db: Connection, player: Player) -> None:
    """Delete a player, and with them their games and tokens."""
    db.execute(delete(players).where(players.c.id == player.id))


def note_day_served(db: Connection) -> None:
    db.execute(insert_new(db, days_served), {"day": now_ms() // DAY_MS})


def expire(db: Connection, idle_days: float, most: int = 50) -> int:
    """Delete up to `most` idle players, and say how many. The local profile never expires.

    Only days served count as idle, so a clock that jumps a year ahead adds one day.
    """
    day = days_served.c.day
    earlier = select(day).where(day < now_ms() // DAY_MS).order_by(day.desc())
    first = db.scalar(earlier.offset(math.ceil(idle_days) - 1).limit(1))
    if first is None:
        return 0
    idle = (players.c.seen_at < first * DAY_MS) & (players.c.id != LOCAL)
    some = select(players.c.id).where(idle).limit(most)
    return db.execute(delete(players).where(idle, players.c.id.in_(some))).rowcount


def _change(db: Connection, player: Player, **values: Any) -> None:
    db.execute(update(players).where(players.c.id == player.id), values)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
