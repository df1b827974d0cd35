"""Cards. A card is two characters, rank then suit: "AS", "TD", "KH"."""

from typing import TypeAlias

from ..messages import Message
from .errors import FormatError, quoted, wrong_type

Card: TypeAlias = str
Pile: TypeAlias = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CSHD"
DECK: Pile = tuple(rank + suit for suit in SUITS for rank in RANKS)
_CARDS = frozenset(DECK)

HIDDEN: Card = "??"
"""Stands for a card that the player has not seen."""

SUIT_SIGNS = {"C": "♣", "S": "♠", "H": "♥", "D": "♦"}


def rank_of(card: Card) -> int:
    """1 for an ace, up to 13 for a king."""
    return RANKS.index(_known(card)[0]) + 1


def suit_of(card: Card) -> str:
    """One of "C", "S", "H" and "D"."""
    return _known(card)[1]


def is_red(card: Card) -> bool:
    """Whether it is a heart or a diamond."""
    return _known(card)[1] in "HD"


def _known(card: Card) -> Card:
    if not isinstance(card, str):
        raise wrong_type("card", 'text like "TH"', card)
    if card not in _CARDS:
        raise FormatError(
            Message("notation.unseen_card")
            if card == HIDDEN
            else Message("notation.not_a_card", given=quoted(card))
        )
    return card


def shifted(rank: str, steps: int) -> str:
    """The rank `steps` above this one, going round from king to ace."""
    return RANKS[(RANKS.index(rank) + steps) % 13]


def label(card: Card) -> Message:
    """A card as a player reads it: "10♥"."""
    return Message("text.card", card=card)
