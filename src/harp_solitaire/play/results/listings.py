"""How each of a player's games has gone, as a list."""

from typing import Any

from ...engine import GAMES
from ...engine.house import house_rules
from .. import clock
from ..games.saved import FROM_ELSEWHERE
from ..games.serialization import rules_from_text
from ..storage.protocol import Storage, Summary


def history(storage: Storage, game: str | None, before: str | None, limit: int) -> dict[str, Any]:
    """A page of games, the last played first. `before` is the `next` of the page before."""
    played_at, _, game_id = (before or "").partition("-")
    found = storage.last_played(game, (int(played_at), game_id) if before else None, limit + 1)
    last = found[limit - 1] if len(found) > limit else None
    return {
        "games": [_entry(game) for game in found[:limit]],
        "next": f"{last.played_at}-{last.id}" if last else None,
    }


def _entry(game: Summary) -> dict[str, Any]:
    """A win stays as it was first won."""
    won = game.won_at is not None
    return {
        "id": game.id,
        "game": game.game,
        "name": GAMES[game.game].name,
        "deal": game.deal,
        "rules": house_rules(rules_from_text(game.rules)),
        "pick": game.pick,
        "date": game.date,
        "origin": game.origin,
        "second_try": game.second_try,
        "result": "won" if won else "lost" if game.status == "lost" else "unfinished",
        "counted_as_loss": game.counted and not won and game.lost_at is not None,
        "clean": bool(game.win_clean) and game.origin not in FROM_ELSEWHERE,
        "moves": game.win_moves if won else game.move_count,
        "elapsed_ms": game.win_ms if won else game.elapsed_ms,
        "played_at": clock.moment(game.played_at or 0).isoformat(timespec="seconds"),
    }
