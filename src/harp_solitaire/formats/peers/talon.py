"""The board of pysol_cards and Klondike-Solver: "Talon:" and the stock, then each column."""

import re

from ...engine import FormatError, Position, Rules
from ...engine.cards import Card
from ...engine.moves import parse_card
from ...messages import Message
from ..lines import CARD, Lines, at_line, may_be_wrapped
from ..piles import Laid, cards_of, foundation_to, position_of, read_pile
from ..positions import check_is_no_big_harp
from ..titles import check_above_table, pass_in_title
from . import named_game, without_remarks

_HEADER = re.compile(r"(talon|foundations?)\s{0,9}:")
_FOUNDATION = re.compile(r"([cdhs])-(10|[02-9atjqk])")


def line_of_talon(lines: Lines) -> int | None:
    return next((number for number, line in lines if re.match(r"talon\s{0,9}:", line)), None)


def read_talon(lines: Lines, asked: Rules | None, names_game: bool) -> Position:
    rules = named_game(asked, Message("peers.talon_no_game"))
    _check_layout(rules)
    titles: Lines = []
    piles: Lines = []
    foundations: list[list[Card]] | None = None
    for number, line in without_remarks(lines):
        with at_line(number):
            header = _HEADER.match(line)
            if not header:
                (piles if piles and not line.startswith("#") else titles).append((number, line))
            elif header[1] == "talon" and not piles:
                piles.append((number, line[header.end() :].strip()))
            elif header[1] != "talon" and foundations is None:
                foundations = _foundations(line[header.end() :])
            else:
                raise FormatError(Message("peers.talon_extra_line", width=rules.columns))
    check_above_table(titles, rules, pass_number := pass_in_title(titles), names_game=names_game)
    talon, column_lines = _unwrapped(piles, rules)
    with at_line(piles[0][0]):
        # Klondike-Solver lists the waste from its top, and then the stock between arrows.
        drawn, _, to_draw = talon.replace("<==", " ").rpartition("==>")
        waste, stock = cards_of(read_pile(drawn))[::-1], cards_of(read_pile(to_draw))
    columns = [*map(_column, column_lines)]
    if not columns:
        raise FormatError(Message("peers.talon_no_columns"))
    others = {"stock": stock, "waste": waste, "foundations": foundations or [], "pass": pass_number}
    return position_of(rules, columns, **others)


def write_talon(deal: Position) -> str:
    _check_layout(deal.rules)
    columns = (
        " ".join(f"<{card}>" if index < down else card for index, card in enumerate(column))
        for column, down in zip(deal.columns, deal.face_down, strict=True)
    )
    return "\n".join([f"Talon: {' '.join(deal.stock)}", *columns])


def _unwrapped(piles: Lines, rules: Rules) -> tuple[str, Lines]:
    """The talon, with any lines that it has wrapped onto, and a line for each column."""
    extra = max(len(piles) - 1 - rules.columns, 0)
    talon, columns = [line for _, line in piles[: extra + 1]], piles[extra + 1 :]
    to_spare = rules.pack_size - rules.cards_laid_out - len(re.findall(CARD, " ".join(talon)))
    # A column too many, or one that has itself wrapped, must not push column 1 into the stock.
    if extra and (
        to_spare < 0
        or (to_spare and not all(map(may_be_wrapped, talon[:-1])))
        or any(re.search("^:|<(?!==)", line) for line in talon)
        or any(line.count("<") > index for index, (_, line) in enumerate(columns))
    ):
        check_is_no_big_harp(len(piles) - 1, rules)
        with at_line(piles[rules.columns + 1][0]):
            raise FormatError(Message("peers.talon_extra_line", width=rules.columns))
    return " ".join(talon), columns


def _column(line: tuple[int, str]) -> list[Laid]:
    with at_line(line[0]):
        return read_pile(line[1].removeprefix(":"))


def _foundations(text: str) -> list[list[Card]]:
    if len(text) > 200 or _FOUNDATION.sub("", text).strip(" \t,;"):
        raise FormatError(Message("peers.talon_foundations"))
    tops = (rank + suit for suit, rank in _FOUNDATION.findall(text) if rank != "0")
    return [foundation_to(parse_card(top), "A") for top in tops]


def _check_layout(rules: Rules) -> None:
    if rules.reserve:
        raise FormatError(Message("peers.talon_reserve"))
