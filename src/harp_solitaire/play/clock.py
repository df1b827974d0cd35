"""The time, as it is stored."""

import datetime
import time

DAY_MS = 86_400_000


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def moment(ms: int) -> datetime.datetime:
    return datetime.datetime.fromtimestamp(ms / 1000, datetime.UTC)
