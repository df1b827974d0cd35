"""The calendar of daily deals and puzzles."""

import datetime
from collections.abc import Set
from typing import Any

from .. import clock
from ..puzzles import progress
from ..storage.protocol import Storage

MONTHLY_GOAL = 15


def calendar(
    storage: Storage, month: str, today: datetime.date | None = None, utc_offset: int = 0
) -> dict[str, Any]:
    """`today` is the player's own date, and `utc_offset` their minutes ahead of UTC."""

    def date_of(ms: int) -> datetime.date:
        return clock.moment(ms + 60_000 * utc_offset).date()

    dailies = [g for g in storage.summaries(pick="daily") if g.date]
    kept = progress.load(storage)
    won = sorted((g for g in dailies if g.won_at is not None), key=lambda g: -(g.won_at or 0))
    # A daily that was begun on its day counts for it, however late it is won. The page reports
    # such days too, since only it knows what the player's clock said then.
    on_the_day = (str(g.date) for g in won if str(date_of(g.created_at)) <= str(g.date))
    days = {str(game.date): "tried" for game in dailies if game.played_at}
    days |= {str(game.date): "won" for game in won}
    # A day's result is its first win, or else its last loss.
    results = {str(g.date): g.id for g in [*(g for g in dailies if g.status == "lost"), *won]}
    done = {*kept.daily_puzzles, *(str(game.date) for game in won)}
    return {
        "days": {day: days[day] for day in sorted(days) if day.startswith(month)},
        "results": {day: game for day, game in results.items() if day.startswith(month)},
        "puzzles": sorted(day for day in kept.daily_puzzles if day.startswith(month)),
        "done": sum(day.startswith(month) for day in done),
        "goal": MONTHLY_GOAL,
        **_streaks({*kept.streak_days, *on_the_day}, today or date_of(clock.now_ms())),
    }


def _streaks(days: Set[str], today: datetime.date) -> dict[str, int]:
    """A streak stands until a whole day has been missed."""
    lengths, now = dict[int, int](), today.toordinal()
    for day in sorted(datetime.date.fromisoformat(day).toordinal() for day in days):
        lengths[day] = lengths.get(day - 1, 0) + 1
    streak = lengths.get(now) or lengths.get(now - 1, 0)
    return {"streak": streak, "best_streak": max(lengths.values(), default=0)}
