"""A player's puzzle rating, and which puzzle comes next."""

import zlib
from typing import Any, Literal, TypeAlias

from ...advice.puzzles.collection import close_choices, entries
from ...advice.puzzles.course import LESSONS
from .. import clock
from .progress import Progress, Record

Series: TypeAlias = Literal["rated", "course", "mistakes"]

FIRST_RATING = 900
_EASIER_BY = 100
"""By Elo's formula, a player scores about two thirds on such puzzles."""
_BAND = 75
_KINDS = ("turn", "turn", "choice", "turn", "turn", "win")
_SCORES = {"none": 1.0, "some": 0.5, "shown": 0.0}
_REST_MS = clock.DAY_MS // 2
"""How long before a mistake comes back unasked, so that it is solved and not just recalled."""


def rating(progress: Progress) -> int:
    """An Elo rating, from the puzzles in the order that they were met. It moves faster at first."""
    rated = sorted((r.first_at, key, r) for key, r in progress.puzzles.items() if _is_rated(key, r))
    now = float(FIRST_RATING)
    for count, (_, key, record) in enumerate(rated):
        expected = 1 / (1 + 10 ** ((entries()[key].rating - now) / 400))
        now += max(40, 1000 / (count + 6)) * (record.solved * _SCORES[record.help] - expected)
    return round(now)


def _is_rated(key: str, record: Record) -> bool:
    """Lessons are not rated, nor is a puzzle that was skipped with no wrong try."""
    return key in entries() and key not in LESSONS and (record.solved or record.help != "none")


def overview(progress: Progress) -> dict[str, Any]:
    solved = progress.solved
    course = LESSONS.items()
    return {
        "rating": rating(progress),
        "solved": len(solved & entries().keys()),
        "puzzles": len(entries()),
        "mistakes": len(progress.mistakes.keys() - solved),
        "course": [
            {"id": key, "title": each.title, "solved": key in solved} for key, each in course
        ],
    }


def next_puzzle(progress: Progress, series: Series, after: str, theme: str) -> str | None:
    """None where the course is over, or no other mistake is left."""
    if series == "course":
        return _next_lesson(progress, after)
    waiting = {key: r for key, r in progress.mistakes.items() if not r.solved and key != after}
    longest = min(waiting, key=lambda key: (waiting[key].last_at, key), default=None)
    if series == "mistakes":
        return longest
    rested = longest and waiting[longest].last_at < clock.now_ms() - _REST_MS
    if rested and after.isdigit() and not theme:
        return longest
    return _nearest(progress, after, theme)


def _next_lesson(progress: Progress, after: str) -> str | None:
    keys = [*LESSONS]
    if after in LESSONS:
        return next(iter(keys[keys.index(after) + 1 :]), None)
    solved = progress.solved
    return next((key for key in keys if key not in solved), keys[0])


def _nearest(progress: Progress, after: str, theme: str) -> str | None:
    """A new puzzle near the rating, and unlike the last few. If none is new, the longest unseen."""
    met, aim = progress.puzzles, rating(progress) - _EASIER_BY
    kind = _KINDS[len(met) % len(_KINDS)]
    latest = sorted(met.keys() & entries().keys(), key=lambda key: (met[key].last_at, key))[-3:]
    stale = {entries()[key].themes for key in latest}

    def distance(key: str) -> tuple[int, ...]:
        entry, record = entries()[key], met.get(key)
        bands = abs(entry.rating - aim) // _BAND + 3 * (entry.kind != kind)
        bands += 2 * (entry.themes in stale)
        shuffled = zlib.crc32(f"{aim} {key}".encode())
        return (1, record.solved, record.last_at) if record else (0, bands, shuffled)

    keys = (key for key, entry in entries().items() if not theme or theme in entry.themes)
    unwanted = {after, *LESSONS, *close_choices()}
    return min((key for key in keys if key not in unwanted), key=distance, default=None)
