"""The rulebook: look-up tables with which the page moves a card without waiting for its host.

The tables answer every question about ranks, suits and colours. The page's own `game/` scripts hold
the rest of the rules, such as how a draw works, and tests compare them with the engine.
"""

from functools import lru_cache
from typing import Any

from .autoplay import waits_for, waste_is_safe
from .cards import DECK, a_rank
from .games import GAMES
from .house import house_rules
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
        "builds_on": {card: sorted(rules.builds_on(card)) for card in DECK},
        "fills_space": [card for card in DECK if rules.fills_space(card)],
        "leads_run": [card for card in DECK if rules.leads_run(card)],
        "starts_foundation": [card for card in DECK if card[0] == base_rank],
        "next_home": {card: next_home(card, base_rank) for card in DECK},
        "waits_for": {card: waits_for(card, base_rank, rules.wrap) for card in DECK},
        "waste_is_safe": [waste_is_safe(rules, number) for number in passes],
        "refusals": refusals(rules, base_rank),
    }


def refusals(rules: Rules, base_rank: str) -> dict[str, str]:
    """A sentence for each kind of refusal. {card}, {onto} and {pile} are filled in later."""
    game = "these house rules" if house_rules(rules) else GAMES[rules.game].name
    passes = "the only pass" if rules.passes == 1 else f"the last of the {rules.passes} passes"
    return {
        "run": (
            f"In {game}, a run moves only if it starts with a king, and then to a space. "
            "Move one card at a time."
            if rules.runs == "king"
            else f"In {game}, runs never move, not even a king's. Move one card at a time."
        ),
        "run_home": "Cards go up to a foundation one at a time.",
        "space": "Only a king may fill a space.",
        "column": "The {card} can't go on the {onto}: columns build down by one rank, "
        "in alternating colours.",
        "foundation_start": f"A foundation starts with {a_rank(base_rank)}.",
        "foundation": "The {card} can't go on the {onto}: a foundation builds up in one suit, "
        "a rank at a time.",
        "foundation_full": "That foundation is complete.",
        "no_foundation": "No foundation is ready for the {card}: each builds up in one suit, "
        f"a rank at a time, from {a_rank(base_rank)}.",
        "between_foundations": "Cards don't move from one foundation to another.",
        "take_back": f"In {game}, cards on a foundation stay there.",
        "covered": "Only the top card of {pile} is free to move.",
        "face_down": "A face-down card stays put. It turns up when you uncover it.",
        "absent": "The {card} is not face up in {pile}.",
        "target": "Cards go onto a column or a foundation, not onto {pile}.",
        "same_pile": "The {card} is already there.",
        "no_pile": "This game has no {pile}.",
        "stock_empty": "The stock is empty, so there is nothing to draw.",
        "stock_left": "A redeal comes only when the stock is empty.",
        "waste_empty": "The stock and the waste are both empty, so there is nothing to redeal.",
        "last_pass": f"No redeal is left: that was {passes}.",
    }
