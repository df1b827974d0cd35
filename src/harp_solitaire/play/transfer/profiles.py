"""Taking in all that a player has elsewhere: from an export, or from a device that joins."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from .. import settings
from ..errors import NotFoundError
from ..games import own_games
from ..named_rules import with_rules_of
from ..puzzles import progress
from ..storage.protocol import Row, Storage
from . import carried_settings, vegas
from .imports import Profile
from .merging import add_games


def import_profile(storage: Storage, profile: Profile) -> dict[str, Any]:
    """Add an export's games and progress, and apply its settings.

    The counts are of games as the history lists them, which leaves out deals with no move.
    `updated` is how many of those `added` were here already. It, `puzzles` and `left_off` are
    there only if they have something to tell.
    """
    storage.lock()
    solved_before, listed_before = progress.load(storage).solved, _listed(storage)
    progress.add(storage, profile.progress)
    puzzles = sum(map(str.isdigit, progress.load(storage).solved - solved_before))
    here, theirs_is_new = storage.get(storage.current or ""), not storage.get(profile.current or "")
    rows, carried, reset = profile.rows, dict(profile.settings), vegas.reset_in(profile.settings)
    if vegas.would_drop_a_game(storage, rows, reset):
        rows = vegas.after_reset(storage, rows, carried.pop("vegas_since"))
    taken = add_games(storage, rows)
    if profile.current and taken:
        # A deal that was only looked at gives way to the game that was under way elsewhere.
        if here is None or here["played_at"] is None:
            with suppress(NotFoundError):
                own_games.open_game(storage, profile.current)
        elif profile.current != storage.current:
            own_games.leave(storage, profile.current)
    # A game that comes with the file was being played under the file's settings.
    came_along = theirs_is_new and storage.current == profile.current
    on_table = None if came_along else storage.get(storage.current or "")
    left_off = _take_settings(storage, carried, on_table)
    added, listed = (sum(row["played_at"] is not None for row in r) for r in (taken, profile.rows))
    updated = added - (_listed(storage) - listed_before)
    news = {"updated": updated, "puzzles": puzzles, "left_off": left_off}
    return {"added": added, "skipped": listed - added} | {k: v for k, v in news.items() if v}


def _listed(storage: Storage) -> int:
    return storage.count() - len(storage.summaries(played_at=None))


def _take_settings(storage: Storage, carried: Mapping[str, Any], on_table: Row | None) -> list[str]:
    """Returns the settings that are left off, because they would record help in that game."""
    own = storage.settings()
    left_off = carried_settings.costly(own, carried, on_table) if on_table else []
    settings.change(storage, carried_settings.changes(own, carried) | dict.fromkeys(left_off))
    return left_off


def absorb(source: Storage, target: Storage) -> None:
    """Give a player's games, progress and named rules to another, whose other settings stay."""
    progress.add(target, progress.load(source))
    own_games.leave(source, source.current)
    if named := with_rules_of(target.settings(), source.settings()):
        settings.change(target, named)
    played = [row for row in source.rows() if row["played_at"] is not None]
    add_games(target, vegas.after_reset(target, played, vegas.reset_in(source.settings())))
