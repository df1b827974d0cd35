"""Bringing in games from elsewhere. No move and no result is lost, and twice changes nothing."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from . import games, settings
from .errors import LimitError, NotFoundError
from .imports import Profile
from .storage import Row, Storage, Summary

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
    known = {game.id: game for game in storage.summaries()}
    # A win is known by its time, since it may have become a game of its own, here or there.
    wins = {(game.deal, game.won_at): game.id for game in known.values() if game.won_at is not None}
    rows = [row for row in rows if wins.get((row["deal"], row["won_at"]), row["id"]) == row["id"]]
    new = [row for row in rows if row["id"] not in known]
    storage.insert(new)
    added = len(new) + sum(_reconcile(storage, row) for row in rows if _differs(row, known))
    if added and storage.count() > storage.most_games:
        raise LimitError(
            f"That would make more than the {storage.most_games:,} games a player can keep."
        )
    if added:
        _count_each_game_once(storage, known.values())
    return added


def _differs(row: Row, known: Mapping[str, Summary]) -> bool:
    old = known.get(row["id"])
    theirs = row["played_at"], row["lost_at"], row["won_at"]
    return old is not None and theirs != (old.played_at, old.lost_at, old.won_at)


def _reconcile(storage: Storage, row: Row) -> bool:
    """Take in another copy of a game that is here, and say whether it had anything new."""
    old = storage.get(row["id"], lock=True)
    assert old is not None
    gains_win = row["won_at"] is not None and old["won_at"] is None
    loses_win = row["won_at"] is None and old["won_at"] is not None
    further = _progress(row) > _progress(old)
    if _goes_on_from(row, old) and not loses_win and (gains_win or further):
        storage.update(old["id"], row | _kept(old, row))
        return True
    if _goes_on_from(old, row) and not gains_win:
        undecided = old["lost_at"] is None and old["won_at"] is None
        lost_since = row["lost_at"] is not None and row["lost_at"] >= (old["played_at"] or 0)
        if undecided and lost_since:
            storage.update(old["id"], {"lost_at": row["lost_at"]})
        return bool(undecided and lost_since)
    # The two have diverged, so both are kept.
    branch: Row = row | {"id": _id_of_branch(row), "copy_of": old["copy_of"] or old["id"]}
    if storage.get(branch["id"]):
        return False
    storage.insert([branch | {"counted": row["counted"] and gains_win}])
    return True


def _kept(old: Row, row: Row) -> Row:
    """What a game keeps when a copy that has gone further replaces it."""
    decided = old["lost_at"] is not None or old["won_at"] is not None
    return {
        **{name: max(old[name], row[name]) for name in ("hints", "undos", "peeks", "second_try")},
        **{name: old[name] for name in _WIN if old["won_at"] is not None},
        "lost_at": (old if decided else row)["lost_at"],
        "counted": old["counted"] and row["counted"],
        # A higher revision makes any tab that has the game open fetch it again.
        "revision": max(row["revision"], old["revision"] + 1),
    }


def _count_each_game_once(storage: Storage, before: Iterable[Summary]) -> None:
    """Of a game's copies one counts: a win if there is one, and by choice the one that did before.

    A first result that was recorded here stays, and so keeps its place in the streaks.
    """
    counted_before = {game.copy_of or game.id: game for game in before if game.counted}
    copies: dict[str, list[Summary]] = defaultdict(list)
    for game in storage.summaries(counted=True):
        copies[game.copy_of or game.id].append(game)
    for original, found in copies.items():
        old = counted_before.get(original)
        rank = {game: (game.won_at is None, old is None or game.id != old.id) for game in found}
        kept, *others = sorted(found, key=rank.__getitem__)
        for game in others:
            storage.update(game.id, {"counted": False})
        if old and old.lost_at is not None and old.lost_at != kept.lost_at:
            storage.update(kept.id, {"lost_at": old.lost_at})


def _progress(row: Row) -> tuple[int, int]:
    return row["move_count"], row["played_at"] or 0


def _goes_on_from(row: Row, old: Row) -> bool:
    return _start_and_moves(row).startswith(_start_and_moves(old))


def _start_and_moves(row: Row) -> str:
    start, moves = row["checkpoints"].partition("\n")[0], row["turns"].replace(",", " ")
    return f"{row['rules']} {start} {moves}".strip() + " "


def _id_of_branch(row: Row) -> str:
    return hashlib.sha256(f"{row['id']} {_start_and_moves(row)}".encode()).hexdigest()[:16]
