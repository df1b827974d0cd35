"""Reading a text board: what `str` makes of a table, or what a person types of a real one."""

import re
from collections.abc import Sequence

from ..engine import HIDDEN, FormatError, Game, Position, Rules
from ..engine.cards import RANKS
from ..engine.errors import quoted
from ..engine.moves import MOVE_PATTERN
from .lines import Lines, at_line
from .piles import Laid, cards_of, check_title, foundation_to, position_of, read_pile
from .record_text import Headers, Moves, add_moves, rules_in

_LINE = re.compile(
    r"(?:(?:column|col\.?|c)\s{0,3})?0?([1-9][0-9]?)\s{0,9}[:.)]"
    r"|(?:house[ _-]?)?(game|rule|pass|base|stock|waste|reserve|foundation|move)(?:s|[ _-]rank)?"
    r"\s{0,9}:"
)
_LONGEST = 2000
"""Enough characters for any pile."""
_NO_CARD = Laid("")
_PASS = re.compile(r"([0-9]{1,7})(?: of ([0-9]{1,2}))?")


def is_board(lines: Lines) -> bool:
    """For a text with no deal: a record may number its moves as a board does its columns."""
    starts = ((_LINE.match(line), line) for _, line in lines)
    return any(found and found[1] and not MOVE_PATTERN.search(line) for found, line in starts)


def parse_board(typed: Lines, asked: Rules | None, most_moves: int) -> tuple[Game, Moves]:
    """The game that starts from the board, and any moves that follow a Moves: line."""
    lines: Headers = {}
    moves: Moves = []
    titles, last = [], ""
    for number, line in typed:
        with at_line(number):
            found = _LINE.match(line)
            if last == "move" or (found and found[2] == "move"):
                add_moves(moves, number, re.sub("^moves?:", "", line), most_moves)
                last = "move"
            elif found:
                if (last := found[1] or found[2].replace("rule", "rules")) in lines:
                    raise FormatError(f"A second line for {last}. A board has one for each pile.")
                lines[last] = number, line[found.end() :].strip(" \t,;")
            elif last in ("stock", "waste") and ":" not in line and len(lines[last][1]) < _LONGEST:
                lines[last] = lines[last][0], f"{lines[last][1]} {line}"  # Mail wraps long lines.
            elif not lines:
                titles.append((number, line))
            else:
                raise FormatError(
                    f"{quoted(line)} is no line of a board. Start it like 3:, Waste: or Moves:."
                )
    rules = rules_in(lines, asked)
    for number, title in titles:
        with at_line(number):
            check_title(title, rules)
    return Game(_position(lines, rules)), moves


def _position(lines: Headers, rules: Rules) -> Position:
    def pile(name: str, empty: Sequence[Laid] = ()) -> list[Laid]:
        number, text = lines.get(name, (0, ""))
        with at_line(number):
            return read_pile(text, empty)

    names = [str(number) for number in range(1, rules.columns + 1)]
    if extra := next((name for name in lines if name.isdigit() and name not in names), None):
        raise FormatError(f"This game has {rules.columns} columns, so there is no column {extra}.")
    if missing := next((name for name in names if name not in lines), None):
        raise FormatError(f'Column {missing} is missing. If it is empty, write "{missing}: -".')
    base, tops = _base_rank(lines, rules), cards_of(pile("foundation", [_NO_CARD]))
    columns = [*map(pile, names)]
    foundations = [foundation_to(top, base) if top else [] for top in tops]
    waste, reserve, stock = (cards_of(pile(name)) for name in ("waste", "reserve", "stock"))
    if "stock" not in lines:
        laid_out = sum(map(len, columns)) + sum(map(len, (*foundations, waste, reserve)))
        stock = [HIDDEN] * (rules.pack_size - laid_out)
        _check_could_be_dealt(rules, columns, len(stock + waste))
    piles = {"stock": stock, "waste": waste, "reserve": reserve, "pass": _pass(lines, rules)}
    return position_of(rules, columns, foundations=foundations, base_rank=base, **piles)


def _check_could_be_dealt(rules: Rules, columns: Sequence[Sequence[Laid]], talon: int) -> None:
    """With no Stock: line, a card that was left out would go into the stock unnoticed."""
    for index, column in enumerate(columns):
        if (down := sum(card.down for card in column)) > (dealt := 0 if rules.reserve else index):
            raise FormatError(f"Column {index + 1} was dealt {dealt} face down, but has {down}.")
    if (extra := talon - rules.pack_size + rules.cards_laid_out) > 0:
        raise FormatError(
            f"The table lacks {extra} or more cards. "
            "Has every column its face-down cards, and are the foundations there?"
        )


def _base_rank(lines: Headers, rules: Rules) -> str:
    if rules.wrap and "base" not in lines:
        raise FormatError('Say which rank starts the foundations, on a line like "Base: 9".')
    number, typed = lines.get("base", (0, "a"))
    if not rules.wrap and typed != "a":
        raise FormatError(f"Line {number}: in this game the foundations start with aces.")
    if len(rank := typed.upper().replace("10", "T")) != 1 or rank not in RANKS:
        raise FormatError(f"Line {number}: the base is a rank like 9 or J, not {quoted(typed)}.")
    return rank


def _pass(lines: Headers, rules: Rules) -> int:
    number, typed = lines.get("pass", (0, "1"))
    if not (found := _PASS.fullmatch(typed)):
        raise FormatError(f"Line {number}: the pass is a number like 1, not {quoted(typed)}.")
    if found[2] and int(found[2]) != rules.passes:
        raise FormatError(
            f'Line {number}: this game has other passes. Add a line "Rules: passes={found[2]}".'
        )
    return int(found[1])
