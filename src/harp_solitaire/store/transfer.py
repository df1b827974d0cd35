"""Taking a player's data out, and bringing it in."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, select, update

from ..play import export_format
from ..play.errors import LimitError, NotFoundError
from ..play.export_format import Profile
from ..play.saved import SavedGame
from . import games, players, tables
from .database import insert_new
from .players import Player

Row = dict[str, Any]

_c = tables.games.c


def export(db: Connection, player: Player) -> str:
    return export_format.write(players.settings(db, player), player.current_game, _all(db, player))


def merge(db: Connection, player: Player, profile: Profile, most_games: int) -> dict[str, int]:
    """Add what is new. No move and no win is ever lost, and twice changes nothing."""
    players.lock(db, player)
    before = db.scalar(
        select(_c.played_at).where(_c.player == player.id, _c.id == player.current_game)
    )
    added = _add(db, player, profile.rows, most_games)
    players.change_settings(db, player, profile.settings)
    if profile.current and added:
        # A deal that was only looked at gives way to the game that was under way elsewhere.
        if before is None:
            with suppress(NotFoundError):
                games.make_current(db, player, games.load(db, player, profile.current).id)
        elif profile.current != player.current_game:
            games.leave(db, player, profile.current)
    return {"added": added, "skipped": len(profile.rows) - added}


def absorb(db: Connection, source: Player, target: Player, most_games: int) -> None:
    """Make two players one. The target keeps its settings and its current game."""
    for player in sorted((source, target)):
        players.lock(db, player)
    games.leave(db, source, source.current_game)
    other = tables.games.alias()
    twin = select(other.c.key).where(other.c.player == target.id, other.c.id == _c.id)
    played = (_c.player == source.id) & _c.played_at.is_not(None)
    db.execute(update(tables.games).where(played, ~twin.exists()).values(player=target.id))
    differing = twin.where(other.c.played_at.is_distinct_from(_c.played_at)).exists()
    rows = db.execute(select(tables.games).where(played, differing)).mappings().all()
    _add(db, target, [SavedGame.from_row(row).to_row() for row in rows], most_games)
    players.hand_over_devices(db, source, target)
    players.forget(db, source)


def _add(db: Connection, player: Player, rows: list[Row], most_games: int) -> int:
    theirs = _c.player == player.id
    known = db.execute(select(_c.id, _c.played_at, _c.deal, _c.won_at).where(theirs)).all()
    played_at = {game.id: game.played_at for game in known}
    # A win may have become a game of its own, under a new id, since it was first brought here.
    wins = {(game.deal, game.won_at) for game in known if game.won_at is not None}
    new = [r for r in rows if r["id"] not in played_at and (r["deal"], r["won_at"]) not in wins]
    changed = [r for r in rows if played_at.get(r["id"], r["played_at"]) != r["played_at"]]
    added = len(new) + sum(_reconcile(db, player, row) for row in changed)
    if new:
        db.execute(insert_new(db, tables.games), [{**row, "player": player.id} for row in new])
    if added and games.count(db, player) > most_games:
        raise LimitError(f"That would make more than the {most_games:,} games a player can keep.")
    return added


def _reconcile(db: Connection, player: Player, row: Row) -> bool:
    """Take in another copy of a game that is here, and say whether it had anything new."""
    this = (_c.player == player.id) & (_c.id == row["id"])
    old = db.execute(select(tables.games).where(this).with_for_update()).one()._asdict()
    gains_win = row["won_at"] is not None and old["won_at"] is None
    loses_win = row["won_at"] is None and old["won_at"] is not None
    if _goes_on_from(row, old) and not loses_win:
        further = gains_win or _how_far(row) > _how_far(old)
        if further:  # A higher revision makes any tab that has the game open fetch it again.
            revision = max(row["revision"], old["revision"] + 1)
            db.execute(update(tables.games).where(this), {**row, "revision": revision})
        return further
    if _goes_on_from(old, row) and not gains_win:
        return False
    # The two have parted ways. Both are kept, and statistics count one: the win, if there is one.
    branch = {**row, "id": _id_of_branch(row), "counted": row["counted"] and gains_win}
    if not db.execute(insert_new(db, tables.games), {**branch, "player": player.id}).rowcount:
        return False
    if branch["counted"]:
        db.execute(update(tables.games).where(this), {"counted": False})
    return True


def _how_far(row: Row) -> tuple[int, int]:
    return row["move_count"], row["played_at"] or 0


def _goes_on_from(row: Row, old: Row) -> bool:
    return _story(row).startswith(_story(old))


def _story(row: Row) -> str:
    """The start and the moves, as text."""
    start, moves = row["checkpoints"].partition("\n")[0], row["turns"].replace(",", " ")
    return f"{row['rules']} {start} {moves}".strip() + " "


def _id_of_branch(row: Row) -> str:
    return hashlib.sha256(f"{row['id']} {_story(row)}".encode()).hexdigest()[:16]


def _all(db: Connection, player: Player) -> Iterator[SavedGame]:
    query = select(tables.games).where(_c.player == player.id).order_by(_c.key)
    for row in db.execute(query.execution_options(yield_per=200)):
        yield SavedGame.from_row(row._asdict())
