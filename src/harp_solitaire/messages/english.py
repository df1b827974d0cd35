"""As `cldr`, for English. The library words every message in it, and so must load nothing."""

from collections.abc import Sequence


def plural(language: str, count: float) -> str:
    return "one" if count == 1 else "other"


def number(language: str, value: float) -> str:
    return f"{value:,}"


def percent(language: str, share: float) -> str:
    return f"{round(100 * share, 1):g}%"


def listed(language: str, items: Sequence[str], *, either: bool) -> str:
    if either or len(items) < 2:
        return " or ".join(items)
    return f"{', '.join(items[:-1])} and {items[-1]}"
