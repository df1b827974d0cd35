"""The rulebook: look-up tables with which the page moves a card without waiting for its host.

The tables answer every question about ranks, suits and colours. The page's own `game/` scripts hold
the rest of the rules, such as how a draw works, and tests compare them with the engine.
"""

from functools import lru_cache
from typing import Any

from .autoplay import waits_for, waste_is_safe
from .cards import DECK
from .rules import Rules
from .table import next_home


@lru_cache(maxsize=256)
def rulebook(rules: Rules, base_rank: str) -> dict[str, Any]:
    """`draw` and `waste_is_safe` have an entry for each pass. The last serves for later passes."""
    passes = range(1, (rules.passes or len(rules.draw)) + 1)
    return {
        "decks": rules.decks,
        "passes": rules.passes,
        "draw": list(rules.draw),
        "take_back": rules.take_back,
        "has_reserve": bool(rules.reserve),
        "is_open": rules.is_open,
        "shows_stock": not rules.has_luck,
        "builds_on": {card: sorted(rules.builds_on(card)) for card in DECK},
        "fills_space": [card for card in DECK if rules.fills_space(card)],
        "leads_run": [card for card in DECK if rules.leads_run(card)],
        "starts_foundation": [card for card in DECK if card[0] == base_rank],
        "next_home": {card: next_home(card, base_rank) for card in DECK},
        "waits_for": {card: waits_for(card, base_rank, rules.wrap) for card in DECK},
        "waste_is_safe": [waste_is_safe(rules, number) for number in passes],
    }
