"""Reading a text board, as `str(position)` writes it or as a person types one from real cards."""

import re
from collections.abc import Sequence

from ..engine import HIDDEN, FormatError, Game, Position, Rules
from ..engine.cards import RANKS
from ..engine.errors import quoted
from ..engine.moves import MOVE_PATTERN
from ..messages import Message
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
    """Whether a line starts a column. "3: draw" does not: it is a record's numbered move."""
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
                    raise FormatError(Message("boards.second_line", name=last))
                lines[last] = number, line[found.end() :].strip(" \t,;")
            elif last in ("stock", "waste") and ":" not in line and len(lines[last][1]) < _LONGEST:
                lines[last] = lines[last][0], f"{lines[last][1]} {line}"  # Mail wraps long lines.
            elif not lines:
                titles.append((number, line))
            else:
                raise FormatError(Message("boards.unknown_line", given=quoted(line)))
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
        raise FormatError(Message("boards.extra_column", width=rules.columns, number=int(extra)))
    if missing := next((name for name in names if name not in lines), None):
        raise FormatError(Message("boards.missing_column", column=int(missing)))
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
    """With no Stock: line, all missing cards are taken to be the stock. That could hide a slip."""
    for index, column in enumerate(columns):
        if (down := sum(card.down for card in column)) > (dealt := 0 if rules.reserve else index):
            raise FormatError(
                Message("boards.too_many_face_down", column=index + 1, dealt=dealt, given=down)
            )
    if (extra := talon - rules.pack_size + rules.cards_laid_out) > 0:
        raise FormatError(Message("boards.lacks_cards", cards=extra))


def _base_rank(lines: Headers, rules: Rules) -> str:
    if rules.wrap and "base" not in lines:
        raise FormatError(Message("boards.no_base"))
    number, typed = lines.get("base", (0, "a"))
    if not rules.wrap and typed != "a":
        raise FormatError(Message("boards.base_is_ace", line=number))
    if len(rank := typed.upper().replace("10", "T")) != 1 or rank not in RANKS:
        raise FormatError(Message("boards.bad_base", line=number, given=quoted(typed)))
    return rank


def _pass(lines: Headers, rules: Rules) -> int:
    number, typed = lines.get("pass", (0, "1"))
    if not (found := _PASS.fullmatch(typed)):
        raise FormatError(Message("boards.bad_pass", line=number, given=quoted(typed)))
    if found[2] and int(found[2]) != rules.passes:
        raise FormatError(Message("boards.other_passes", line=number, passes=found[2]))
    return int(found[1])
