"""The daily deal of Harp. It is read from a table, so no change to the solver can alter it."""

import datetime
from functools import cache
from importlib.resources import files

from ..engine.errors import wrong_type
from .picking import Pick

FIRST_DAY = datetime.date(2026, 1, 1)


def daily_deal(date: datetime.date | str) -> Pick:
    """The deal for any date. The table covers ten years, and repeats before and after them."""
    if isinstance(date, str):
        date = datetime.date.fromisoformat(date)
    if not isinstance(date, datetime.date):
        raise wrong_type("date", 'a datetime.date, or text like "2026-01-31"', date)
    numbers = _table()
    return Pick(numbers[(date.toordinal() - FIRST_DAY.toordinal()) % len(numbers)], ())


def daily_date(number: int, latest: datetime.date) -> datetime.date | None:
    """The last day from `FIRST_DAY` to `latest` that had this deal, or None."""
    numbers, days = _table(), (latest - FIRST_DAY).days
    if number not in numbers:
        return None
    ago = (days - numbers.index(number)) % len(numbers)
    return latest - datetime.timedelta(ago) if ago <= days else None


@cache
def _table() -> list[int]:
    # Never edit or extend this file: its length, too, decides which date gets which deal.
    text = files(__package__).joinpath("daily.txt").read_text("ascii")
    return [int(number) for number in text.split()]
