"""Merging in games from elsewhere. No move or result is lost, and a repeat changes nothing."""

import hashlib
from collections.abc import Mapping, Sequence

from ...messages import Message
from ..errors import LimitError
from ..games import corrections, own_games
from ..games.comparing import goes_on_from, have_same_cards, start_and_moves
from ..results import reviews
from ..storage.protocol import Row, Storage, Summary, original_of
from . import counting

_WIN = ("won_at", "win_ms", "win_moves", "win_clean")
_COPIES_COMPARED = 20
"""A file may hold any number of copies of one game, and merging must stay linear."""


def add_games(storage: Storage, rows: Sequence[Row]) -> list[Row]:
    """Returns the games that were new, or had anything new."""
    known = {game.id: game for game in storage.summaries()}
    copies = counting.by_original(known.values())
    new, met = [], []
    for row in rows:
        if row["id"] not in known and original_of(row) not in copies:
            new.append(row)
        elif _differs(row, known):
            met.append(row)
    storage.insert(new)
    # Rows whose id is known here go first, so that another copy cannot overwrite their game.
    met.sort(key=lambda row: row["id"] not in known)
    added = new + [row for row in met if _merge(storage, row, copies[original_of(row)])]
    # Help is merged last, since a branch made just now may have the id of another row.
    now = {game.id: game for game in storage.summaries()} if met else known
    for row in rows:
        if old := now.get(row["id"]):
            _take_help(storage, old, row)
    if added and storage.count() > storage.most_games:
        raise LimitError(Message("imports.no_room", most=storage.most_games))
    if added:
        counting.count_each_game_once(storage, known.values())
    ids = {row["id"] for row in added}
    return added + [row for row in counting.take_losses(storage, rows) if row["id"] not in ids]


def copy_holding(storage: Storage, row: Row) -> str | None:
    """The id of a copy of this game that has all its moves, if there is one."""
    copies = own_games.copies_of(storage, original_of(row))
    rows = (storage.get(game.id) for game in reversed(copies))
    return next((old["id"] for old in rows if old and goes_on_from(old, row)), None)


def _differs(row: Row, known: Mapping[str, Summary]) -> bool:
    old = known.get(row["id"])
    theirs = row["played_at"], row["lost_at"], row["won_at"]
    return old is None or theirs != (old.played_at, old.lost_at, old.won_at)


def _merge(storage: Storage, row: Row, copies: Sequence[Summary]) -> bool:
    """Take in another copy of a game that is here, and say whether it had anything new."""
    places = [row["id"], *_ids_of_branch(row)]
    ids = dict.fromkeys([*places, *(game.id for game in copies[-_COPIES_COMPARED:])])
    here = {key: old for key in ids if (old := storage.get(key, lock=True))}
    if any(corrections.outdates(old, row) for old in here.values()):
        return False
    # A win is known by the time of the move that made it, whichever copy holds it.
    time = row["won_at"] or row["played_at"]
    alike = [old for old in here.values() if have_same_cards(old, row)]
    if same := next((old for old in alike if time and old["won_at"] == time), None):
        return row["won_at"] is not None and _update(storage, same, row)
    for old in alike:
        if row["won_at"] and old["played_at"] == time and old["finish"] and not old["won_at"]:
            if not _update(storage, old, row):
                storage.update(old["id"], {name: row[name] for name in _WIN})
            return True
    if (own := here.get(row["id"])) and _update(storage, own, row):
        return True
    # A copy that was lost is a game of its own, even if another has all its moves.
    new_loss = not own and row["lost_at"] not in (None, *(old["lost_at"] for old in here.values()))
    for old in () if new_loss else here.values():
        if goes_on_from(old, row) and (row["won_at"] is None or old["won_at"] is not None):
            return old["id"] == row["id"] and _take_loss(storage, old, row)
    # No copy here stands for it, so it is kept beside them.
    for place in places:
        if place not in here:
            branch = {"id": place, "copy_of": original_of(row), "counted": False}
            storage.insert([row if place == row["id"] else row | branch])
            return True
        if _update(storage, here[place], row):
            return True
    return False


def _update(storage: Storage, old: Row, row: Row) -> bool:
    """Replace a game with a copy that has gone further or was corrected, if this is one."""
    gains_win = row["won_at"] is not None and old["won_at"] is None
    loses_win = row["won_at"] is None and old["won_at"] is not None
    further = gains_win or _progress(row) > _progress(old)
    corrected = corrections.replaces(row, old)
    if loses_win or not (corrected or (further and goes_on_from(row, old))):
        return False
    decided = old["lost_at"] is not None or old["won_at"] is not None
    kept = {
        **{name: old[name] for name in ("id", "copy_of", "counted")},
        **{name: max(old[name], row[name]) for name in ("hints", "undos", "peeks", "second_try")},
        "review": reviews.fuller(old["review"], row["review"]),
        **{name: old[name] for name in _WIN if old["won_at"] is not None},
        "lost_at": (old if decided else row)["lost_at"],
        # A higher revision makes any tab that has the game open fetch it again.
        "revision": max(row["revision"], old["revision"] + 1),
    }
    storage.update(old["id"], row | kept)
    return True


def _take_help(storage: Storage, old: Summary, row: Row) -> None:
    """Help counts wherever it was taken, even with no move after it."""
    more = {name: row[name] for name in ("hints", "peeks") if row[name] > getattr(old, name)}
    review = reviews.fuller(old.review, row["review"])
    # A review is of certain moves, and the game here may have gone another way.
    if review != old.review and (here := storage.get(old.id)) and goes_on_from(here, row):
        more["review"] = review
    if more:
        storage.update(old.id, more)


def _take_loss(storage: Storage, old: Row, row: Row) -> bool:
    undecided = old["lost_at"] is None and old["won_at"] is None
    lost_since = row["lost_at"] is not None and row["lost_at"] >= (old["played_at"] or 0)
    if undecided and lost_since:
        storage.update(old["id"], {"lost_at": row["lost_at"]})
    return bool(undecided and lost_since)


def _progress(row: Row) -> tuple[int, int]:
    return row["move_count"], row["played_at"] or 0


def _ids_of_branch(row: Row) -> list[str]:
    """Two ids for a copy that must be kept beside a game of the same id.

    The first depends only on the copy's id, so a later import of it finds this branch and extends
    it. The second also depends on the moves, and is used if the first holds a different game.
    """
    names = row["id"], f"{row['id']} {start_and_moves(row)}{row['won_at'] or ''}"
    return [hashlib.sha256(name.encode()).hexdigest()[:16] for name in names]
