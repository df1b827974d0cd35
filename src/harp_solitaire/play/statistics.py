"""A player's figures for one game, read from the results that were recorded."""

from itertools import accumulate, groupby
from typing import Any

from .catalog import coach_rate
from .storage import Storage, Summary

TREND_WINDOW = 20
TREND_POINTS = 60


def statistics(storage: Storage, game: str) -> dict[str, Any]:
    """Streaks go by each game's first result. Everything else counts a later win as a win."""
    counted = storage.summaries(game=game, counted=True)
    decided = sorted((g for g in counted if _decided_at(g) is not None), key=_order)
    wins = [game for game in decided if game.won_at is not None]
    streaks = [sum(run) for _, run in groupby(game.lost_at is None for game in decided)] or [0]
    clean = sum(bool(win.win_clean) for win in wins)
    return {
        "game": game,
        "played": len(decided),
        "won": len(wins),
        "clean_wins": clean,
        "assisted_wins": len(wins) - clean,
        "streak": streaks[-1],
        "best_streak": max(streaks),
        # A client that keeps no clock sets no record.
        "best_ms": min((win.win_ms for win in wins if win.win_ms), default=None),
        "fewest_moves": min((win.win_moves or 0 for win in wins), default=None),
        "trend": _trend([game.won_at is not None for game in decided]),
        "coach_rate": coach_rate(game),
    }


def _decided_at(game: Summary) -> int | None:
    return game.won_at if game.lost_at is None else game.lost_at


def _order(game: Summary) -> int:
    return _decided_at(game) or 0


def _trend(won: list[bool]) -> list[dict[str, float]]:
    totals = [0, *accumulate(won)]
    step = max(-(-len(won) // TREND_POINTS), 1)
    points = []
    for end in reversed(range(len(won), 0, -step)):
        start = max(end - TREND_WINDOW, 0)
        points.append({"games": end, "rate": (totals[end] - totals[start]) / (end - start)})
    return points
