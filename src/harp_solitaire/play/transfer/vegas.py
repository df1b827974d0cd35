"""Bringing two Vegas totals together, so that neither loses a game and no reset is undone."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..storage.protocol import Row, Storage, original_of


def reset_in(settings: Mapping[str, Any]) -> int:
    """When the total was last reset."""
    since = settings.get("vegas_since")
    return since if isinstance(since, int) else 0


def would_drop_a_game(storage: Storage, rows: Sequence[Row], reset: int) -> bool:
    """Whether a reset made elsewhere would take out of the total a game that was not there."""
    own, there = reset_in(storage.settings()), {original_of(row) for row in rows}
    dropped = (game for game in storage.summaries(vegas=True) if own <= game.created_at < reset)
    return any(game.original not in there for game in dropped)


def after_reset(storage: Storage, rows: Sequence[Row], reset: int) -> list[Row]:
    """The rows, with those that a reset took out of their own total kept out of this one."""
    here = {game.original for game in storage.summaries(vegas=True)}
    return [
        row | {"vegas": False}
        if row["created_at"] < reset and original_of(row) not in here
        else row
        for row in rows
    ]
