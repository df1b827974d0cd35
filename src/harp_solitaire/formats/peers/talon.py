"""The board of pysol_cards and Klondike-Solver: "Talon:" and the stock, then each column."""

import re

from ...engine import FormatError, Position, Rules
from ...engine.cards import Card
from ...engine.moves import parse_card
from ...messages import Message
from ..lines import Lines, at_line
from ..piles import Laid, cards_of, check_title, foundation_to, position_of, read_pile
from . import named_game

_HEADER = re.compile(r"(talon|foundations?)\s{0,9}:")
_FOUNDATION = re.compile(r"([cdhs])-(10|[02-9atjqk])")


def is_talon(lines: Lines) -> bool:
    return any(re.match(r"talon\s{0,9}:", line) for _, line in lines)


def read_talon(lines: Lines, asked: Rules | None) -> Position:
    rules = named_game(asked, Message("peers.talon_no_game"))
    _check_layout(rules)
    stock: list[Card] | None = None
    columns: list[list[Laid]] = []
    foundations: list[list[Card]] = []
    for number, line in lines:
        with at_line(number):
            header = _HEADER.match(line)
            rest = line[header.end() :] if header else line.removeprefix(":")
            name = header[1] if header else ""
            if name == "talon" and stock is None:
                stock = cards_of(read_pile(re.sub("==>|<==", " ", rest)))
            elif name.startswith("foundation") and not foundations:
                foundations = _foundations(rest)
            elif name or len(columns) > rules.columns:
                raise FormatError(Message("peers.talon_extra_line", width=rules.columns))
            elif stock is None or line.startswith("#"):
                check_title(line, rules)
            else:
                columns.append(read_pile(rest))
    if not columns:
        raise FormatError(Message("peers.talon_no_columns"))
    return position_of(rules, columns, stock=stock, foundations=foundations)


def write_talon(deal: Position) -> str:
    _check_layout(deal.rules)
    columns = (
        " ".join(f"<{card}>" if index < down else card for index, card in enumerate(column))
        for column, down in zip(deal.columns, deal.face_down, strict=True)
    )
    return "\n".join([f"Talon: {' '.join(deal.stock)}", *columns])


def _foundations(text: str) -> list[list[Card]]:
    if len(text) > 200 or _FOUNDATION.sub("", text).strip(" \t,;"):
        raise FormatError(Message("peers.talon_foundations"))
    tops = (rank + suit for suit, rank in _FOUNDATION.findall(text) if rank != "0")
    return [foundation_to(parse_card(top), "A") for top in tops]


def _check_layout(rules: Rules) -> None:
    if rules.reserve:
        raise FormatError(Message("peers.talon_reserve"))
