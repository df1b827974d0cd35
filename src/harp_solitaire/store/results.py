"""How a player's games have gone: statistics, the history, and the calendar of daily deals."""

import datetime
from itertools import accumulate, groupby
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, select, tuple_

from ..engine import GAMES
from ..engine.house import house_rules
from ..play.serialization import unpack_rules
from .players import Player
from .tables import games

TREND_WINDOW = 20
TREND_POINTS = 60

_c = games.c
_PLAYED = select(
    *(_c.id, _c.status, _c.origin, _c.move_count, _c.elapsed_ms, _c.played_at),
    *(_c.won_at, _c.win_moves, _c.win_ms, _c.win_clean),
).where(_c.played_at.is_not(None))


class Outcome(NamedTuple):
    at: int
    result: Literal["won", "lost", "unfinished"]
    clean: bool
    moves: int
    elapsed_ms: int


def _outcome(row: Any) -> Outcome:
    """A win stays as it was first won."""
    if row.won_at is not None:
        return Outcome(row.won_at, "won", row.win_clean, row.win_moves, row.win_ms)
    result: Literal["lost", "unfinished"] = "lost" if row.status == "lost" else "unfinished"
    return Outcome(row.played_at, result, False, row.move_count, row.elapsed_ms)


def statistics(db: Connection, player: Player, game: str) -> dict[str, Any]:
    """Over the counted games. An unfinished one is a loss, unless it is the current game."""
    query = _PLAYED.where(_c.player == player.id, _c.game == game, _c.counted).order_by(_c.key)
    outcomes = [
        _outcome(row)
        for row in db.execute(query).all()
        if row.won_at is not None
        or (row.origin == "deal" and (row.status == "lost" or row.id != player.current_game))
    ]
    outcomes.sort(key=lambda outcome: outcome.at)
    won = [outcome.result == "won" for outcome in outcomes]
    wins = [outcome for outcome in outcomes if outcome.result == "won"]
    streaks = [sum(run) for _, run in groupby(won)] or [0]
    clean = sum(win.clean for win in wins)
    return {
        "game": game,
        "played": len(outcomes),
        "won": len(wins),
        "clean_wins": clean,
        "assisted_wins": len(wins) - clean,
        "streak": streaks[-1],
        "best_streak": max(streaks),
        # A client that keeps no clock sets no record.
        "best_ms": min((win.elapsed_ms for win in wins if win.elapsed_ms), default=None),
        "fewest_moves": min((win.moves for win in wins), default=None),
        "trend": _trend(won),
    }


def _trend(won: list[bool]) -> list[dict[str, float]]:
    totals = [0, *accumulate(won)]
    step = max(-(-len(won) // TREND_POINTS), 1)
    points = []
    for end in reversed(range(len(won), 0, -step)):
        start = max(end - TREND_WINDOW, 0)
        points.append({"games": end, "rate": (totals[end] - totals[start]) / (end - start)})
    return points


def history(
    db: Connection, player: Player, game: str | None, before: str | None, limit: int
) -> dict[str, Any]:
    """A page of games, the last played first. `before` is the `next` of the page before."""
    query = _PLAYED.add_columns(_c.game, _c.deal, _c.rules, _c.pick, _c.date)
    query = query.where(_c.player == player.id).order_by(_c.played_at.desc(), _c.id.desc())
    if game:
        query = query.where(_c.game == game)
    if before:
        played_at, game_id = before.split("-")
        query = query.where(tuple_(_c.played_at, _c.id) < (int(played_at), game_id))
    rows = db.execute(query.limit(limit + 1)).all()
    last = rows[limit - 1] if len(rows) > limit else None
    return {
        "games": [_entry(row, _outcome(row)) for row in rows[:limit]],
        "next": f"{last.played_at}-{last.id}" if last else None,
    }


def _entry(row: Any, outcome: Outcome) -> dict[str, Any]:
    played_at = datetime.datetime.fromtimestamp(row.played_at / 1000, datetime.UTC)
    return {
        "id": row.id,
        "game": row.game,
        "name": GAMES[row.game].name,
        "deal": row.deal,
        "rules": house_rules(unpack_rules(row.rules)),
        "pick": row.pick,
        "date": row.date,
        "result": outcome.result,
        "clean": outcome.clean,
        "moves": outcome.moves,
        "elapsed_ms": outcome.elapsed_ms,
        "played_at": played_at.isoformat(timespec="seconds"),
    }


def daily(db: Connection, player: Player, month: str) -> dict[str, str]:
    """The days of a month whose deal the player has tried or won."""
    query = _PLAYED.add_columns(_c.date).where(_c.player == player.id, _c.date.startswith(month))
    days: dict[str, str] = {}
    for row in db.execute(query.order_by(_c.date)):
        if days.get(row.date) != "won":
            days[row.date] = "won" if _outcome(row).result == "won" else "tried"
    return days
