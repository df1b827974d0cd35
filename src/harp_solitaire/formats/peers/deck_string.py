"""The deck string of Klondike-Solver and MinimalKlondike: three digits to a card."""

import re

from ...engine import FormatError, Position, Rules
from ...engine.cards import DECK, RANKS, Card, rank_of
from ..lines import clean_lines
from ..piles import Laid, position_of
from . import named_game

_SUITS = "CDHS"
_DIGITS = 3 * len(DECK)
_PLACES = [column for row in range(7) for column in range(row, 7)]
"""The column of each card that is dealt."""


def is_deck_string(text: str) -> bool:
    """No deal number is so long."""
    return any(re.fullmatch(r"[0-9][0-9\s,;]{40,}", line) for _, line in clean_lines(text))


def read_deck_string(text: str, asked: Rules | None) -> Position:
    lines = (line for _, line in clean_lines(text) if not line.startswith("#"))
    digits = re.sub(r"[\s,;]", "", "".join(lines))
    if not re.fullmatch("[0-9]+", digits):
        raise FormatError("A deck string is digits alone. Start any other line with a #.")
    if len(digits) != _DIGITS:
        many = ", and a file is read as one deal" * (len(digits) > _DIGITS)
        raise FormatError(f"A deck string has {_DIGITS} digits{many}. This has {len(digits)}.")
    rules = named_game(asked, "a deck string")
    _check_layout(rules)
    cards = [_card(digits[at : at + 3], at // 3 + 1) for at in range(0, _DIGITS, 3)]
    columns: list[list[Laid]] = [[] for _ in range(7)]
    for column, card in zip(_PLACES, cards, strict=False):
        columns[column].append(Laid(card, down=len(columns[column]) < column))
    return position_of(rules, columns, stock=cards[len(_PLACES) :])


def write_deck_string(deal: Position) -> str:
    _check_layout(deal.rules)
    columns = [iter(column) for column in deal.columns]
    cards = [*(next(columns[column]) for column in _PLACES), *deal.stock]
    return "".join(f"{rank_of(card):02}{_SUITS.index(card[1]) + 1}" for card in cards)


def _card(digits: str, place: int) -> Card:
    rank, suit = int(digits[:2]), int(digits[2])
    if not (1 <= rank <= 13 and 1 <= suit <= 4):
        raise FormatError(
            f"Card {place} of the deck string is {digits}. Ranks are 01 to 13, and suits 1 to 4."
        )
    return RANKS[rank - 1] + _SUITS[suit - 1]


def _check_layout(rules: Rules) -> None:
    if (rules.decks, rules.columns, rules.reserve) != (1, 7, 0):
        raise FormatError("A deck string holds only a deal of one deck in seven columns.")
