"""A table as Klondike-Solver prints it: thirteen numbered piles, each listed from its top."""

import re

from ...engine import FormatError, Position, Rules
from ...engine.errors import quoted
from ...engine.moves import parse_card
from ...messages import Message
from ..lines import CARD, Lines, at_line
from ..piles import Laid, cards_of, position_of
from ..positions import MOST_CARDS
from ..titles import check_above_table, pass_in_title
from . import check_klondike_layout, named_game, without_remarks

_WASTE, _STOCK, _PILES = 0, 8, 13
_PILE = re.compile(r"(1[0-2]|0?[0-9])\s{0,9}:")
_DASHES = "-\u2010\u2011\u2013\u2014\u2212"
_WORD = re.compile(rf"([{_DASHES}]\s?)?([^{_DASHES}\s,;]+)")
# A text board may have dashes too, but never one that leads a card.
_FACE_DOWN = re.compile(rf"\s[{_DASHES}]{CARD}")


def is_printed_board(lines: Lines) -> bool:
    piles = {int(found[1]): line for _, line in lines if (found := _PILE.match(line))}
    return {_WASTE, _STOCK} <= piles.keys() or any(map(_FACE_DOWN.search, piles.values()))


def read_printed_board(lines: Lines, asked: Rules | None, names_game: bool) -> Position:
    rules = named_game(asked, Message("peers.printed_no_game"))
    check_klondike_layout(rules, Message("peers.printed_layout"))
    piles: dict[int, list[Laid]] = {}
    titles, last = [], None
    for number, line in without_remarks(lines):
        with at_line(number):
            if found := _PILE.match(line):
                if (last := int(found[1])) in piles:
                    raise FormatError(Message("peers.printed_pile_twice", number=last))
                piles[last] = _pile(line[found.end() :])
            elif last is None or line.startswith("#"):
                titles.append((number, line))
            elif (
                last in (_WASTE, _STOCK) and re.match(CARD, line) and len(piles[last]) < MOST_CARDS
            ):
                piles[last] = _pile(line) + piles[last]  # Mail wraps long lines.
            else:
                raise FormatError(Message("peers.printed_unknown_line", given=quoted(line)))
    check_above_table(titles, rules, pass_number := pass_in_title(titles), names_game=names_game)
    if missing := [number for number in range(_PILES) if number not in piles]:
        raise FormatError(Message("peers.printed_missing_pile", number=missing[0]))
    return position_of(
        rules,
        [piles[number] for number in range(_WASTE + 1, _STOCK)],
        waste=cards_of(piles[_WASTE]),
        stock=cards_of(piles[_STOCK])[::-1],
        foundations=[cards_of(piles[number]) for number in range(_STOCK + 1, _PILES)],
        **{"pass": pass_number},
    )


def _pile(text: str) -> list[Laid]:
    """Bottom to top."""
    if len(words := _WORD.findall(text)) > MOST_CARDS:
        raise FormatError(Message("boards.pile_too_long", given=quoted(text)))
    return [Laid(parse_card(card), down=bool(dash)) for dash, card in words][::-1]
