"""Cards. A card is two characters, rank then suit: "AS", "TD", "KH"."""

from typing import TypeAlias

from ..messages import Message

Card: TypeAlias = str
Pile: TypeAlias = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CSHD"
DECK: Pile = tuple(rank + suit for suit in SUITS for rank in RANKS)

HIDDEN: Card = "??"
"""Stands for a card that the player has not seen."""

SUIT_SIGNS = {"C": "♣", "S": "♠", "H": "♥", "D": "♦"}


def rank_of(card: Card) -> int:
    """1 for an ace, up to 13 for a king."""
    return RANKS.index(card[0]) + 1


def is_red(card: Card) -> bool:
    return card[1] in "HD"


def shifted(rank: str, steps: int) -> str:
    """The rank `steps` above this one, going round from king to ace."""
    return RANKS[(RANKS.index(rank) + steps) % 13]


def label(card: Card) -> Message:
    """A card as a player reads it: "10♥"."""
    return Message("text.card", card=card)
