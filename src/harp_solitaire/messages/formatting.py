"""The formats that a placeholder can ask for, as in `{{card, card}}`.

Besides those of `FORMATS`, each table of a language's `terms.json` is one. A table gives a card's
or a rank's words by its rank, so that articles and adjectives can agree with it.
The page's `formats.js` does the same.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from types import ModuleType
from typing import Any, NamedTuple, TypeAlias

Terms: TypeAlias = Mapping[str, Mapping[str, str]]


class Usage(NamedTuple):
    """How a language writes things."""

    language: str
    terms: Terms
    cldr: ModuleType
    """`cldr`, or `english`."""


Format: TypeAlias = Callable[[Any, Usage], Any]


def formatted(value: Any, name: str, usage: Usage) -> Any:
    """A format for one value formats each item of a list."""
    if name in _OF_LISTS:
        return _OF_LISTS[name]([str(item) for item in value], usage)
    if isinstance(value, list | tuple):
        return [formatted(item, name, usage) for item in value]
    return _OF_VALUES[name](value, usage) if name in _OF_VALUES else _by_rank(value, name, usage)


def with_own_indices(text: str, terms: Terms) -> str:
    """An entry names a card in English letters, as in "Q♦", whatever its language."""
    return re.sub(r"\b[AJQK](?=[♣♠♥♦])", lambda rank: terms["index"][rank[0]], text)


def _card(card: str, usage: Usage) -> str:
    terms = usage.terms
    return terms["card"].get(card) or terms["index"][card[0]] + terms["suit"][card[1]]


def _by_rank(value: str, name: str, usage: Usage) -> str:
    """`value` is a card or a rank."""
    table = usage.terms[name]
    words = table.get(value[0]) or table["other"]
    if "{{card}}" in words:
        return words.replace("{{card}}", _card(value, usage))
    return words.replace("{{rank}}", usage.terms["index"].get(value[0], ""))


def _joined(joiner: str) -> Callable[[Sequence[str], Usage], str]:
    return lambda items, usage: usage.terms["joiner"][joiner].join(items)


_OF_VALUES: Mapping[str, Format] = {
    "card": _card,  # "TH" is 10♥.
    "number": lambda value, usage: usage.cldr.number(usage.language, value),
    "percent": lambda share, usage: usage.cldr.percent(usage.language, share),
    "spelled": lambda value, usage: usage.terms["number"].get(str(value), str(value)),  # three
    "capital": lambda text, _: text[:1].upper() + text[1:],
}
_OF_LISTS: Mapping[str, Format] = {
    "list": lambda items, usage: usage.cldr.listed(usage.language, items, either=False),
    "or": lambda items, usage: usage.cldr.listed(usage.language, items, either=True),
    "commas": _joined("comma"),  # a, b, c
    "dots": _joined("dot"),  # A · B · C
    "then": _joined("then"),  # a, then b, then c
    "sentences": _joined("sentence"),
}
FORMATS = frozenset((*_OF_VALUES, *_OF_LISTS))
