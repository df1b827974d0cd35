"""Saving and loading a player's games."""

import hashlib
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from ..engine import Game
from ..play.errors import LimitError, NotFoundError, StaleError
from ..play.saved import SavedGame
from ..play.serialization import unpack_rules
from . import players
from .database import insert_new, now_ms
from .players import DAY_MS, Player
from .tables import games, requests

GAME_ID = "[0-9a-f]{16}"
MAX_ACTIONS = 200_000
_REQUEST_DAYS = 30

_THE_GAME = (games.c.player == bindparam("owner")) & (games.c.id == bindparam("game_id"))
_LOAD = select(games).where(_THE_GAME)
_LOCK = _LOAD.with_for_update()
_APPLIED = select(requests.c.game).filter_by(game=bindparam("game"), digest=bindparam("digest"))
_SAVE = update(games).where(_THE_GAME)


def load(db: Connection, player: Player, game_id: str, revision: int | None = None) -> SavedGame:
    saved = SavedGame.from_row(_row(db, player, game_id, lock=False))
    if revision not in (None, saved.revision):
        raise StaleError
    return saved


def add(db: Connection, player: Player, saved: SavedGame, most_games: int) -> SavedGame:
    """Store a new game, as the player's current one."""
    make_current(db, player, saved.id)
    _insert(db, player, saved, most_games)
    return saved


def make_current(db: Connection, player: Player, game_id: str) -> None:
    if player.current_game != game_id:
        players.set_current(db, player, game_id)
        leave(db, player, player.current_game)


def leave(db: Connection, player: Player, game_id: str | None) -> None:
    with suppress(NotFoundError):
        change(db, player, game_id or "", SavedGame.leave)


def _insert(db: Connection, player: Player, saved: SavedGame, most_games: int) -> None:
    theirs = games.c.player == player.id
    excess = count(db, player) + 1 - most_games
    if excess > 0:  # Deals that were never played give way. Nothing else is ever dropped.
        dropped = db.execute(delete(games).where(theirs, games.c.played_at.is_(None))).rowcount
        if dropped < excess:
            raise LimitError(
                f"A player can keep {most_games:,} games here. "
                "To make room, export your data and then delete it. Your statistics go with it."
            )
    db.execute(insert(games), {**saved.to_row(), "player": player.id})


def count(db: Connection, player: Player) -> int:
    return db.scalar(select(func.count()).where(games.c.player == player.id)) or 0


def any_played(db: Connection, player: Player) -> bool:
    played = select(games.c.key).where(games.c.player == player.id, games.c.played_at.is_not(None))
    return db.scalar(played.limit(1)) is not None


def under_way(db: Connection, player: Player, game: Game, date: str | None) -> SavedGame | None:
    """The player's latest unfinished game of this deal, under these rules, for any `date`."""
    same = select(games).where(
        games.c.player == player.id,
        games.c.deal == str(game.number),
        games.c.game == game.rules.game,
        games.c.origin != "record",
        games.c.status == "playing",
    )
    if date:
        same = same.where(games.c.date == date)
    latest = func.coalesce(games.c.played_at, games.c.created_at).desc()
    rows = db.execute(same.order_by(latest, games.c.key.desc())).mappings().all()
    found = (SavedGame.from_row(row) for row in rows if unpack_rules(row["rules"]) == game.rules)
    return next(found, None)


def change(
    db: Connection, player: Player, game_id: str, edit: Callable[[SavedGame], None]
) -> SavedGame:
    """Edit a game while no one else can, and write the columns that changed."""
    row = _row(db, player, game_id, lock=True)
    saved = SavedGame.from_row(row)
    edit(saved)
    if changed := {name: value for name, value in saved.to_row().items() if value != row[name]}:
        db.execute(_SAVE, {"owner": player.id, "game_id": game_id, **changed})
    return saved


def act(
    db: Connection,
    player: Player,
    game_id: str,
    actions: Callable[[SavedGame], None],
    *,
    revision: int,
    most_games: int,
    request_id: str | None = None,
    after: str | None = None,
    elapsed_ms: int = 0,
) -> SavedGame:
    """Apply actions to the game at `revision`, provided that the request `after` was applied.

    A request that was applied before does nothing at all.
    """

    def edit(saved: SavedGame) -> None:
        if request_id and not _is_new(db, saved, request_id):
            return
        follows = not after or db.scalar(_APPLIED, _request(saved, after))
        if saved.revision != revision or not follows:
            raise StaleError
        if revision >= MAX_ACTIONS:
            raise LimitError(f"A game holds at most {MAX_ACTIONS:,} actions. Start another.")
        saved.elapsed_ms = max(saved.elapsed_ms, elapsed_ms)
        saved.win = None if saved.won_at is None else saved.winning_turns()
        actions(saved)
        saved.judge()
        if won := saved.part_with_win():
            _insert(db, player, won, most_games)
        make_current(db, player, game_id)

    # A player's row is always locked before a game's, so writers cannot deadlock.
    if player.current_game != game_id:
        players.lock(db, player)
    return change(db, player, game_id, edit)


def with_old_requests(db: Connection) -> list[int]:
    """The games that remember requests which no client is still repeating."""
    old = func.coalesce(games.c.played_at, games.c.created_at) < now_ms() - _REQUEST_DAYS * DAY_MS
    return [*db.scalars(select(games.c.key).where(games.c.key.in_(select(requests.c.game)), old))]


def forget_requests(db: Connection, keys: list[int]) -> None:
    db.execute(delete(requests).where(requests.c.game.in_(keys)))


def _is_new(db: Connection, saved: SavedGame, request_id: str) -> bool:
    return db.execute(insert_new(db, requests), _request(saved, request_id)).rowcount == 1


def _request(saved: SavedGame, request_id: str) -> dict[str, int | None]:
    digest = hashlib.blake2b(request_id.encode(errors="surrogatepass"), digest_size=8).digest()
    return {"game": saved.key, "digest": int.from_bytes(digest, signed=True)}


def _row(db: Connection, player: Player, game_id: str, *, lock: bool) -> dict[str, Any]:
    if re.fullmatch(GAME_ID, game_id):
        found = db.execute(_LOCK if lock else _LOAD, {"owner": player.id, "game_id": game_id})
        if row := found.first():
            return row._asdict()
    raise NotFoundError
