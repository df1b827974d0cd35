"""What is kept of a game's review: enough for statistics, as one short text.

It reads like "199 41 pin:60 stock:150": the moves reviewed, the accuracy, and each key moment's
theme and cost in thousandths.
"""

from collections import Counter
from typing import NamedTuple

from ...advice import Analysis

PATTERN = r"[0-9]{1,5} (?:100|[0-9]{1,2})(?: [a-z]{1,20}:[0-9]{1,4}){0,5}"

MOST_MOVES = 2000
"""A host analyses no longer game: with four decks, that would take minutes."""


class Kept(NamedTuple):
    moves: int
    accuracy: int
    costs: list[tuple[str, float]]

    @classmethod
    def read(cls, text: str) -> "Kept":
        moves, accuracy, *moments = text.split()
        pairs = (moment.split(":") for moment in moments)
        return cls(int(moves), int(accuracy), [(theme, int(cost) / 1000) for theme, cost in pairs])


def text_of(found: Analysis) -> str | None:
    """None if no move was judged."""
    if found.accuracy is None or not found.costs:
        return None
    moments = (f"{moment.theme}:{round(1000 * moment.cost)}" for moment in found.moments)
    return " ".join([str(len(found.costs)), str(round(found.accuracy)), *moments])


def fuller(one: str | None, other: str | None) -> str | None:
    """Of two reviews of a game, the one that covers more moves. Their order does not matter."""
    texts = filter(None, (one, other))
    return max(texts, key=lambda text: (Kept.read(text).moves, text), default=None)


def themes(reviews: list[Kept]) -> list[dict[str, object]]:
    """Each theme's mistakes, and their cost in a game on average, the dearest first."""
    costs, counts = dict[str, float](), Counter[str]()
    for theme, cost in (moment for review in reviews for moment in review.costs):
        costs[theme] = costs.get(theme, 0) + cost
        counts[theme] += 1
    return [
        {"theme": theme, "mistakes": counts[theme], "cost": round(costs[theme] / len(reviews), 3)}
        for theme in sorted(costs, key=lambda theme: (-costs[theme], theme))
    ]
