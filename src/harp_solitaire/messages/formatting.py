"""The formats that a placeholder can ask for, as in `{{card, card}}`.

Each takes a value and the language's `terms.json`, which has the names of ranks and numbers.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

Terms: TypeAlias = Mapping[str, Mapping[str, str]]
Format: TypeAlias = Callable[[Any, Terms], Any]


def _card(card: str, terms: Terms) -> str:
    if card in terms["card"]:
        return terms["card"][card]
    return terms["index"][card[0]] + terms["suit"][card[1]]


def _each(one: Format) -> Format:
    """Makes a format that also takes a list, and then formats each of its items."""

    def each(value: Any, terms: Terms) -> Any:
        if isinstance(value, list | tuple):
            return [one(item, terms) for item in value]
        return one(value, terms)

    return each


def _joined(between: str, before_last: str) -> Format:
    def joined(items: Sequence[object], terms: Terms) -> str:
        words, joiners = [str(item) for item in items], terms["joiner"]
        if len(words) < 2:
            return "".join(words)
        return joiners[between].join(words[:-1]) + joiners[before_last] + words[-1]

    return joined


FORMATS: Mapping[str, Format] = {
    "card": _each(_card),  # "TH" is 10♥.
    "the_card": _each(lambda card, terms: terms["article"]["card"] + _card(card, terms)),
    "rank": _each(lambda rank, terms: terms["rank"][rank]),  # "A" is ace.
    "a_rank": _each(lambda rank, terms: terms["a_rank"][rank]),  # "A" is an ace.
    "number": _each(lambda n, terms: f"{n:,}".replace(",", terms["joiner"]["thousands"])),
    "spelled": _each(lambda n, terms: terms["number"].get(str(n), str(n))),  # 3 is three.
    "capital": lambda text, _: text[:1].upper() + text[1:],
    "list": _joined("comma", "and"),  # a, b and c
    "or": _joined("or", "or"),  # a or b or c
    "commas": _joined("comma", "comma"),  # a, b, c
    "then": _joined("then", "then"),  # a, then b, then c
    "sentences": _joined("sentence", "sentence"),
}
