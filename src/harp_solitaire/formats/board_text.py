"""Reading a text board, as `str(position)` writes it or as a person types one from real cards."""

import re
from collections.abc import Sequence
from contextlib import suppress

from ..engine import HIDDEN, FormatError, Game, Position, Rules
from ..engine.cards import RANKS
from ..engine.deals import deal
from ..engine.errors import quoted
from ..engine.moves import MOVE_PATTERN
from ..messages import Message
from .lines import CARD, Lines, at_line, may_be_wrapped
from .piles import Laid, cards_of, foundation_to, position_of, read_pile
from .record_text import Headers, Moves, add_moves, rules_in
from .titles import check_above_table

_LINE = re.compile(
    r"(?:(?:column|col\.?|c)\s{0,3})?0?([1-9][0-9]?)\s{0,9}[:.)]"
    r"|(?:house[ _-]?)?(game|rule|pass|base|move)(?:s|[ _-]rank)?\s{0,9}:"
    r"|(stock|waste|reserve|foundation)s?(?:[ _-]?piles?)?"
    rf"(?:\s{{0,9}}:|[\s,;=]{{1,9}}(?={CARD}))"
)
_LONGEST = 2000
"""Enough characters for any pile."""
_NO_CARD = Laid("")
_PASS = re.compile(r"([0-9]{1,7})(?: of ([0-9]{1,2}))?")
_PART_OF_PILE = re.compile(rf"{CARD}|[0-9<?]|xx|unseen|hidden|down|face|[atjqk] ")
_NO_PILE = ("game", "rules", "pass", "base")


def is_board(lines: Lines) -> bool:
    """Whether a line starts a column. "3: draw" does not: it is a record's numbered move."""
    starts = ((_LINE.match(line), line) for _, line in lines)
    return any(found and found[1] and not MOVE_PATTERN.search(line) for found, line in starts)


def line_of_board(lines: Lines) -> int | None:
    """The first line that can only be a board's, if there is one."""
    columns: list[int] = []
    for number, line in lines:
        if not (found := _LINE.match(line)):
            continue
        rest = line[found.end() :].strip(" \t,;")
        if found[2] in ("pass", "base") or (found[3] and _is_pile(rest)):
            return min([*columns, number])
        if found[1] and rest and _is_pile(rest):
            columns.append(number)
    # One alone may be a numbered move that has been cut short.
    return columns[0] if len(columns) > 1 else None


def parse_board(typed: Lines, asked: Rules | None, most_moves: int) -> tuple[Game, Moves]:
    """The game that starts from the board, and any moves that follow a Moves: line."""
    lines: Headers = {}
    moves: Moves = []
    titles: Lines = []
    unnamed: list[tuple[int, str, str, bool]] = []
    last, before = "", ""
    for number, line in typed:
        with at_line(number):
            found = _LINE.match(line)
            if last == "move" or (found and found[2] == "move"):
                add_moves(moves, number, re.sub("^moves?:", "", line), most_moves)
                last = "move"
            elif found:
                if (last := found[1] or found[3] or found[2].replace("rule", "rules")) in lines:
                    raise FormatError(Message("boards.second_line", name=last))
                before = line[found.end() :].strip(" \t,;")
                lines[last] = number, before
            elif not lines or line.startswith("#"):
                titles.append((number, line))
            elif last not in _NO_PILE and _goes_on(lines[last][1], line):
                unnamed.append((number, line, last, may_be_wrapped(before)))
                lines[last], before = (lines[last][0], f"{lines[last][1]} {line}"), line
            elif _is_pile(line):
                raise FormatError(Message("boards.no_name", given=quoted(line)))
            else:
                raise FormatError(Message("boards.unknown_line", given=quoted(line)))
    rules = rules_in(lines, asked)
    check_above_table(titles, rules, _pass(lines, rules), names_game="game" in lines)
    for number, line, name, wrapped in unnamed:
        with at_line(number):
            _check_is_no_other_pile(line, name, wrapped, lines, rules)
    return Game(_position(lines, rules)), moves


def _is_pile(text: str) -> bool:
    with suppress(FormatError):
        read_pile(text)
        return True
    return False


def _goes_on(pile: str, line: str) -> bool:
    """Mail wraps long lines, even between "3" and "unseen"."""
    return ":" not in line and len(pile) < _LONGEST and bool(_PART_OF_PILE.match(line))


def _check_is_no_other_pile(
    line: str, name: str, wrapped: bool, lines: Headers, rules: Rules
) -> None:
    """Cards on a line of their own go on from the line above, or have lost their pile's name."""
    could_be = {
        "Foundations": len(re.findall(CARD, line)) <= rules.foundations,
        "Waste": name == "stock",
        "Stock": name == "waste" and _pass(lines, rules) > 1,
        **({"Reserve": True} if rules.reserve else {}),
    }
    absent = [other for other in could_be if other.lower().removesuffix("s") not in lines]
    if absent and not wrapped:
        raise FormatError(Message("boards.no_name", given=quoted(line)))
    if other := next((other for other in absent if could_be[other]), None):
        raise FormatError(Message("boards.maybe_wrapped", given=quoted(line), name=other))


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
    most = deal(rules, 1).face_down
    for index, column in enumerate(columns):
        if (down := sum(card.down for card in column)) > (
            dealt := most[index]
        ) and not rules.is_open:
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
