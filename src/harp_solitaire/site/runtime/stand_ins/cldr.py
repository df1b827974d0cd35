"""`messages.cldr` in a browser, whose `Intl` has the same data."""

from collections.abc import Sequence
from importlib import import_module
from json import dumps
from typing import Any

_JS: Any = import_module("js")


def _in_js(value: object) -> Any:
    return _JS.JSON.parse(dumps(value))


def plural(language: str, count: float) -> str:
    return str(_JS.Intl.PluralRules.new(language).select(count))


def number(language: str, value: float) -> str:
    return str(_JS.Intl.NumberFormat.new(language).format(value))


def percent(language: str, share: float) -> str:
    options = _in_js({"style": "percent", "maximumFractionDigits": 1})
    return str(_JS.Intl.NumberFormat.new(language, options).format(share))


def listed(language: str, items: Sequence[str], *, either: bool) -> str:
    options = _in_js({"type": "disjunction" if either else "conjunction"})
    return str(_JS.Intl.ListFormat.new(language, options).format(_in_js(items)))
