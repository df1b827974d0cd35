"""Bringing in games from elsewhere. No move and no result is lost, and twice changes nothing."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress

from . import games, settings
from .errors import LimitError, NotFoundError
from .imports import Profile
from .storage import Row, Storage

_WIN = ("won_at", "win_ms", "win_moves", "win_clean")


def import_profile(storage: Storage, profile: Profile) -> dict[str, int]:
    """Add an export's games, and apply its settings."""
    storage.lock()
    here = storage.get(storage.current or "")
    added = add_games(storage, profile.rows)
    settings.change(storage, profile.settings)
    if profile.current and added:
        # A deal that was only looked at gives way to the game that was under way elsewhere.
        if here is None or here["played_at"] is None:
            with suppress(NotFoundError):
                games.open_game(storage, profile.current)
        elif profile.current != storage.current:
            games.leave(storage, profile.current)
    return {"added": added, "skipped": len(profile.rows) - added}


def absorb(source: Storage, target: Storage) -> None:
    """Give one player's games to another, who keeps their own settings and current game."""
    games.leave(source, source.current)
    add_games(target, [row for row in source.rows() if row["played_at"] is not None])


def add_games(storage: Storage, rows: Sequence[Row]) -> int:
    """Returns how many of the games were new, or had anything new."""
    known = storage.summaries()
    played_at = {game.id: game.played_at for game in known}
    # A win may have become a game of its own, under a new id, since it was first brought here.
    wins = {(game.deal, game.won_at) for game in known if game.won_at is not None}
    new = [r for r in rows if r["id"] not in played_at and (r["deal"], r["won_at"]) not in wins]
    results = {game.id: (game.lost_at, game.won_at) for game in known}
    differing = [
        row
        for row in rows
        if row["id"] in played_at
        and (
            row["played_at"] != played_at[row["id"]]
            or (row["lost_at"], row["won_at"]) != results[row["id"]]
        )
    ]
    added = len(new) + sum(_reconcile(storage, row) for row in differing)
    storage.insert(new)
    if added and storage.count() > storage.most_games:
        raise LimitError(
            f"That would make more than the {storage.most_games:,} games a player can keep."
        )
    return added


def _reconcile(storage: Storage, row: Row) -> bool:
    """Take in another copy of a game that is here, and say whether it had anything new."""
    old = storage.get(row["id"], lock=True)
    assert old is not None
    # A first result that is recorded here keeps its place in the streaks.
    decided = old["lost_at"] is not None or old["won_at"] is not None
    row = row | {"lost_at": old["lost_at"]} if decided else row
    gains_win = row["won_at"] is not None and old["won_at"] is None
    loses_win = row["won_at"] is None and old["won_at"] is not None
    # A copy that no longer counts has parted with its win, which is here as a game of its own.
    row = row | {"counted": row["counted"] and old["counted"]}
    if _goes_on_from(row, old) and not loses_win and (gains_win or _how_far(row) > _how_far(old)):
        kept = {name: old[name] for name in _WIN if old["won_at"] is not None}
        # A higher revision makes any tab that has the game open fetch it again.
        revision = max(row["revision"], old["revision"] + 1)
        storage.update(old["id"], row | kept | {"revision": revision})
        return True
    if _goes_on_from(old, row) and not gains_win:
        return _take_loss(storage, old, row)
    # The two have parted ways. Both are kept, and statistics count one: the win, if there is one.
    branch: Row = row | {"id": _id_of_branch(row), "counted": row["counted"] and gains_win}
    if storage.get(branch["id"]):
        return False
    storage.insert([branch])
    if branch["counted"]:
        storage.update(old["id"], {"counted": False})
    return True


def _take_loss(storage: Storage, old: Row, row: Row) -> bool:
    """A game that was given up elsewhere, and has not been played on here, is lost here too."""
    news = row["lost_at"] != old["lost_at"] and row["played_at"] == old["played_at"]
    if news:
        storage.update(old["id"], {"lost_at": row["lost_at"]})
    return bool(news)


def _how_far(row: Row) -> tuple[int, int]:
    return row["move_count"], row["played_at"] or 0


def _goes_on_from(row: Row, old: Row) -> bool:
    return _start_and_moves(row).startswith(_start_and_moves(old))


def _start_and_moves(row: Row) -> str:
    start, moves = row["checkpoints"].partition("\n")[0], row["turns"].replace(",", " ")
    return f"{row['rules']} {start} {moves}".strip() + " "


def _id_of_branch(row: Row) -> str:
    return hashlib.sha256(f"{row['id']} {_start_and_moves(row)}".encode()).hexdigest()[:16]
