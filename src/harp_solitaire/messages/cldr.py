"""A language's plurals, numbers and lists, from Unicode's data. A browser has `Intl` for this."""

from collections.abc import Sequence

from babel import Locale, lists, numbers


def plural(language: str, count: float) -> str:
    return str(Locale(language).plural_form(count))


def number(language: str, value: float) -> str:
    return numbers.format_decimal(value, locale=language)


def percent(language: str, share: float) -> str:
    return numbers.format_percent(round(share, 3), locale=language, decimal_quantization=False)


def listed(language: str, items: Sequence[str], *, either: bool) -> str:
    return lists.format_list(items, "or" if either else "standard", language)
