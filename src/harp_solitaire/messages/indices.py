"""The letters that the page's languages print for each rank."""

from .catalogue import catalogue_of
from .languages import LANGUAGES


def indices_of(language: str) -> dict[str, str]:
    """By rank."""
    return dict(catalogue_of(language).subject("terms")["index"])


def rank_of_index(index: str) -> str | None:
    """None unless it is the same rank in every language that has it."""
    every = (pair for language in LANGUAGES for pair in indices_of(language).items())
    ranks = {rank for rank, printed in every if printed.lower() == index.lower()}
    return ranks.pop() if len(ranks) == 1 else None
