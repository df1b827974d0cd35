"""Reading a text record the way people type, paste and save them."""

import re

from ..engine.errors import FormatError, NoGameError, RulesError
from ..engine.game import Game
from ..engine.game_names import find_rules
from ..engine.house import house_rules, read_house_rules, rules_for
from ..engine.moves import MOVE_PATTERN, Move
from ..engine.rules import Rules
from ..messages import Message
from .deal_numbers import numbered_game
from .lines import Lines, at_line

_HEADER = re.compile(
    r"\b(?:house[ _-]?)?(game|deal|rules?)\s{0,9}:|^(deal)(?=\s{1,9}#?(?:ms)?[0-9]+$)"
)
_MOVE = rf"(?:{MOVE_PATTERN.pattern})(?!\w)"
# Where a chat has joined the lines, the moves follow the last header. "draw=3" is a house rule.
_FIRST_MOVE = re.compile(rf"\bmoves:|(?<!\w)(?:1[.)]\s?)?{_MOVE}(?!\s{{0,9}}=)")
_TOKEN = re.compile(
    rf"(?P<move>{_MOVE})\.?"
    r"|#?[0-9]{1,6}[.):]"
    r"|#?(?P<number>[0-9]{1,6})(?![^\s,;])"
    r"|(?P<other>[^\s,;]+)"
)

Headers = dict[str, tuple[int, str]]
"""For each header, the number of its line and its value."""
Moves = list[tuple[int, Move]]
"""Each move, after the number of its line."""


def parse_text(lines: Lines, asked: Rules | None, most_moves: int) -> tuple[Game, Moves, Lines]:
    """The game that a text record starts from, its moves, and its unchecked titles."""
    headers: Headers = {}
    moves: Moves = []
    titles: Lines = []
    for number, line in lines:
        with at_line(number):
            if _HEADER.match(line):
                line = _add_headers(headers, number, line, begun=bool(moves))
            elif not headers:
                _check_title(line)
                titles.append((number, line))
                continue
            add_moves(moves, number, line.removeprefix("moves:"), most_moves)
    return _start(headers, asked), moves, titles


def line_of_deal(lines: Lines) -> int | None:
    return _line_of("deal", lines)


def names_game(lines: Lines) -> bool:
    return _line_of("game", lines) is not None


def _line_of(header: str, lines: Lines) -> int | None:
    for number, line in lines:
        if _HEADER.match(line) and any(header in each.groups() for each in _HEADER.finditer(line)):
            return number
    return None


def without_headers(lines: Lines, asked: Rules | None) -> tuple[Lines, Rules | None, bool]:
    """Takes any Game: and Rules: lines out of another program's file.

    Returns the other lines, the rules, and whether there was a Game: line.
    """
    headers: Headers = {}
    others = []
    for number, line in lines:
        with at_line(number):
            if rest := _add_headers(headers, number, line, False) if _HEADER.match(line) else line:
                others.append((number, rest))
    return others, rules_in(headers, asked) if headers else asked, "game" in headers


def _check_title(line: str) -> None:
    """Anything before the first header is a title, unless it is nothing but moves."""
    kinds = {token.lastgroup for token in _TOKEN.finditer(line)}
    if "move" in kinds and "other" not in kinds:
        raise FormatError(Message("records.moves_too_soon"))


def _add_headers(headers: Headers, number: int, line: str, begun: bool) -> str:
    """Adds the headers on one line to `headers`. Returns the rest of the line: its moves."""
    # A game's name may hold the word "draw", and runs to the next header or the end of the line.
    last = [*_HEADER.finditer(line)][-1]
    start = last.end()
    if last[1] == "game":
        start = _end_of_name(line, start)
    first_move = _FIRST_MOVE.search(line, start)
    cut = first_move.start() if first_move else len(line)
    found = list(_HEADER.finditer(line, 0, cut))
    for header, end in zip(found, [*(later.start() for later in found[1:]), cut], strict=True):
        key, value = header[1] or header[2], line[header.end() : end].strip(" \t,;.#")
        key = "rules" if key == "rule" else key
        # A title may say what a header then repeats.
        if key in headers and (begun or headers[key][1] != value):
            raise FormatError(Message("records.second_header", header=key.title()))
        headers[key] = number, value
    return line[cut:]


def _end_of_name(line: str, start: int) -> int:
    """Where moves may start. A "draw 3" or "(draw)" in a game's name is not a move."""
    named = re.compile(r"[^:]{0,40}?(?:\(draw|draw[ -]?(?:[0-9]{1,2}|one|three)(?![\w.:♣♠♥♦]))")
    found = named.match(line, start)
    return found.end() if found else start


def add_moves(moves: Moves, number: int, line: str, most_moves: int) -> None:
    for token in _TOKEN.finditer(line):
        # A bare number is skipped only if it numbers the next move. So "draw 3" is refused.
        stray = (
            token["number"]
            and token.start()
            and (int(token["number"]) != len(moves) + 1 or token.end() == len(line))
        )
        if stray or token["move"] or token["other"]:
            if len(moves) == most_moves:
                raise FormatError(Message("records.too_many_moves", most=most_moves))
            move = Move.parse(token["move"] or token[0])
            moves.append((number, move))


def _start(headers: Headers, asked: Rules | None) -> Game:
    if "deal" not in headers:
        has_game = asked or "game" in headers
        raise FormatError(Message("records.no_deal_line" if has_game else "records.no_game_line"))
    rules, (number, deal) = rules_in(headers, asked), headers["deal"]
    with at_line(number):
        return numbered_game(rules, deal)


def rules_in(headers: Headers, asked: Rules | None) -> Rules:
    """What the Game: and Rules: lines say. `asked` stands in for a missing Game: line."""
    if "game" in headers:
        with at_line(headers["game"][0]):
            asked = find_rules(headers["game"][1])
    elif not asked:
        raise NoGameError(Message("records.no_game_line"))
    number, rules = headers.get("rules", (0, ""))
    with at_line(number):
        tight = re.sub(r" ?([=,]) ?", r"\1", " ".join(rules.split()))
        settings = filter(None, re.split(r"^none$|[ ;]|,(?![0-9])", tight))
        try:
            house = read_house_rules(settings)
        except RulesError as error:
            # As in JSON, two values for one key are a fault of the file.
            if isinstance(error.message, Message) and error.message.kind == "house.rule_twice":
                raise FormatError(error.message) from None
            raise
        return rules_for(asked.game, house_rules(asked) | house)
