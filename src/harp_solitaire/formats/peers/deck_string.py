"""The deck string of Klondike-Solver and MinimalKlondike: three digits to a card."""

import re

from ...engine import FormatError, Position, Rules
from ...engine.cards import DECK, RANKS, Card, rank_of
from ...engine.errors import quoted
from ...engine.moves import MOVE_PATTERN
from ...messages import Message
from ..lines import Lines, at_line
from ..piles import Laid, position_of
from ..titles import check_above_table
from . import check_klondike_layout, named_game

_SUITS = "CDHS"
_DIGITS = 3 * len(DECK)
_PLACES = [column for row in range(7) for column in range(row, 7)]
"""The column of each card that is dealt."""
_LONGEST_NUMBER = 40
# A spreadsheet takes the digits for a number, and keeps only the first fifteen.
_ROUNDED = re.compile(r"(?:[1-9](?:[.,][0-9]{1,20})?e\+?15[45]|[0-9]{1,20}0{135,160})[\s,;]*")


def line_of_deck(lines: Lines) -> int | None:
    """The first line that holds more digits than any deal number does."""
    return next((number for number, line in lines if len(_digits(line)) > _LONGEST_NUMBER), None)


def is_deck_string(lines: Lines) -> bool:
    """Whether the lines of digits, however they are wrapped, hold more than a deal number does."""
    if any(_ROUNDED.fullmatch(line) for _, line in lines):
        return True
    digits = sum(len(_digits(line)) for _, line in lines)
    return digits > _LONGEST_NUMBER and not any(MOVE_PATTERN.fullmatch(line) for _, line in lines)


def read_deck_strings(lines: Lines, asked: Rules | None, names_game: bool) -> list[Position]:
    decks, titles = _split(lines)
    rules = named_game(asked, Message("peers.deck_no_game"))
    check_klondike_layout(rules, Message("peers.deck_layout"))
    check_above_table(titles, rules, names_game=names_game)
    positions = []
    for number, digits in decks:
        with at_line(number):
            positions.append(_position(digits, rules))
    return positions


def _digits(line: str) -> str:
    """The digits before any comment, or nothing if the line holds anything else."""
    digits = re.sub(r"[\s,;]", "", line.partition("#")[0]).removeprefix("'")
    return digits if re.fullmatch("[0-9]+", digits) else ""


def _split(lines: Lines) -> tuple[Lines, Lines]:
    """Each deck's digits, after the number of its first line, and the titles and comments."""
    decks: Lines = []
    titles: Lines = []
    for number, line in lines:
        with at_line(number):
            if _ROUNDED.fullmatch(line):
                raise FormatError(Message("peers.deck_rounded", given=quoted(line)))
            if digits := _digits(line):
                if decks and len(decks[-1][1]) < _DIGITS and len(digits) < _DIGITS:
                    decks[-1] = decks[-1][0], decks[-1][1] + digits
                else:
                    decks.append((number, digits))
                if comment := line.partition("#")[2]:
                    titles.append((number, comment))
            # Klondike-Solver's "Game 12" is a deal of its own shuffle, and no title.
            elif line.startswith("#") or not (decks or re.search(r"[0-9]{9}|^game \d+$", line)):
                titles.append((number, line))
            else:
                raise FormatError(Message("peers.deck_not_digits"))
    return decks, titles


def _position(digits: str, rules: Rules) -> Position:
    if len(digits) != _DIGITS:
        raise FormatError(Message("peers.deck_length", digits=_DIGITS, given=len(digits)))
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
