"""Which copy of a game the statistics cover, once games from elsewhere are merged in."""

from collections import defaultdict
from collections.abc import Iterable

from ..storage.protocol import Row, Storage, Summary, original_of


def by_original(summaries: Iterable[Summary]) -> dict[str, list[Summary]]:
    copies = defaultdict(list)
    for game in summaries:
        copies[game.original].append(game)
    return copies


def count_each_game_once(storage: Storage, before: Iterable[Summary]) -> None:
    """Make statistics cover just one copy of each game.

    A won copy is preferred, and after that the copy that they covered before. A loss that was
    recorded here passes to the chosen copy, so the game keeps its place in the streaks.
    """
    counted_before = {game.original: game for game in before if game.counted}
    for original, copies in by_original(storage.summaries()).items():
        if len(copies) == 1 or not any(game.counted for game in copies):
            continue
        old = counted_before.get(original)
        rank = {
            game: (game.won_at is None, old is None or game.id != old.id, not game.counted)
            for game in copies
        }
        kept = min(copies, key=rank.__getitem__)
        for game in copies:
            if game.counted != (game is kept):
                storage.update(game.id, {"counted": game is kept})
        if old and old.lost_at is not None and old.lost_at != kept.lost_at:
            storage.update(kept.id, {"lost_at": old.lost_at})


def take_losses(storage: Storage, rows: Iterable[Row]) -> list[Row]:
    """A game with no result here gets the loss that counted elsewhere, in whichever copy.

    Returns the rows whose loss was taken.
    """
    copies, taken = by_original(storage.summaries()), []
    for row in rows:
        if not row["counted"] or row["lost_at"] is None:
            continue
        here = copies.pop(original_of(row), [])
        old = next((game for game in here if game.counted), None)
        if old is None or old.lost_at is not None or old.won_at is not None:
            continue
        # A game that was left on one device, and played on here afterwards, was not given up.
        if old.id == row["id"] and row["lost_at"] < (old.played_at or 0):
            continue
        lost = next((game for game in here if game.lost_at == row["lost_at"]), old)
        storage.update(old.id, {"counted": False})
        storage.update(lost.id, {"counted": True, "lost_at": row["lost_at"]})
        taken.append(row)
    return taken
