"""The deck string of Klondike-Solver and MinimalKlondike: three digits to a card."""

import re

from ...engine import FormatError, Position, Rules
from ...engine.cards import DECK, RANKS, Card, rank_of
from ...messages import Message
from ..lines import Lines
from ..piles import Laid, position_of
from . import check_klondike_layout, named_game

_SUITS = "CDHS"
_DIGITS = 3 * len(DECK)
_PLACES = [column for row in range(7) for column in range(row, 7)]
"""The column of each card that is dealt."""


def is_deck_string(lines: Lines) -> bool:
    """Whether a line holds more digits than any deal number does."""
    return any(re.fullmatch(r"[0-9][0-9\s,;]{40,}", line) for _, line in lines)


def read_deck_string(lines: Lines, asked: Rules | None) -> Position:
    kept = (line for _, line in lines if not line.startswith("#"))
    digits = re.sub(r"[\s,;]", "", "".join(kept))
    if not re.fullmatch("[0-9]+", digits):
        raise FormatError(Message("peers.deck_not_digits"))
    if len(digits) != _DIGITS:
        raise FormatError(
            Message(
                "peers.deck_too_long" if len(digits) > _DIGITS else "peers.deck_too_short",
                digits=_DIGITS,
                given=len(digits),
            )
        )
    rules = named_game(asked, Message("peers.deck_no_game"))
    check_klondike_layout(rules, Message("peers.deck_layout"))
    cards = [_card(digits[at : at + 3], at // 3 + 1) for at in range(0, _DIGITS, 3)]
    columns: list[list[Laid]] = [[] for _ in range(7)]
    for column, card in zip(_PLACES, cards, strict=False):
        columns[column].append(Laid(card, down=len(columns[column]) < column))
    return position_of(rules, columns, stock=cards[len(_PLACES) :])


def write_deck_string(deal: Position) -> str:
    check_klondike_layout(deal.rules, Message("peers.deck_layout"))
    columns = [iter(column) for column in deal.columns]
    cards = [*(next(columns[column]) for column in _PLACES), *deal.stock]
    return "".join(f"{rank_of(card):02}{_SUITS.index(card[1]) + 1}" for card in cards)


def _card(digits: str, place: int) -> Card:
    rank, suit = int(digits[:2]), int(digits[2])
    if not (1 <= rank <= 13 and 1 <= suit <= 4):
        raise FormatError(Message("peers.deck_bad_card", number=place, given=digits))
    return RANKS[rank - 1] + _SUITS[suit - 1]
