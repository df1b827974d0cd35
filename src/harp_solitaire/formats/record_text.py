"""Reading a text record the way people type, paste and save them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from ..engine.deals import deal_number
from ..engine.errors import FormatError, HarpError
from ..engine.game import Game
from ..engine.games import find_game
from ..engine.house import read_house_rules
from ..engine.moves import MOVE_PATTERN, Move
from ..engine.normalize import plain

_HEADER = re.compile(r"\b(game|deal|rules)\s{0,9}:|^(deal)(?=\s{1,9}#?[0-9]+$)")
_MOVE = rf"(?:{MOVE_PATTERN.pattern})(?!\w)"
# Where a chat has joined the lines, the moves follow the last header. "draw=3" is a house rule.
_FIRST_MOVE = re.compile(rf"\bmoves:|(?<!\w)(?:1[.)]\s?)?{_MOVE}(?!\s{{0,9}}=)")
_TOKEN = re.compile(
    rf"(?P<move>{_MOVE})\.?"
    r"|#?[0-9]{1,6}[.):]"
    r"|#?(?P<number>[0-9]{1,6})(?![^\s,;])"
    r"|(?P<other>[^\s,;]+)"
)
# Quoted e-mail, bullets, Markdown and the quotes that a spreadsheet adds carry no meaning.
_DECORATION = re.compile(r"^[-•>\s,;]+|[`*\"“”]")

Headers = dict[str, tuple[int, str]]
Moves = list[tuple[str, Move]]


def parse_text(text: str, most_moves: int) -> tuple[Game, Moves]:
    """The game that a text record starts from, and each move with where it was written."""
    headers: Headers = {}
    moves: Moves = []
    for number, typed in enumerate(plain(text).splitlines(), 1):
        if not (line := _DECORATION.sub("", typed).strip()):
            continue
        with _at_line(number):
            if _HEADER.match(line):
                line = _add_headers(headers, number, line, begun=bool(moves))
            elif not headers:
                _check_title(line)
                continue
            _add_moves(moves, number, line.removeprefix("moves:"), most_moves)
    return _start(headers), moves


def _check_title(line: str) -> None:
    """Anything before the first header is a title, unless it is nothing but moves."""
    kinds = {token.lastgroup for token in _TOKEN.finditer(line)}
    if "move" in kinds and "other" not in kinds:
        raise FormatError("Moves come after the Game: and Deal: lines.")


def _add_headers(headers: Headers, number: int, line: str, begun: bool) -> str:
    """Returns the moves that follow on the same line."""
    first_move = _FIRST_MOVE.search(line)
    cut = first_move.start() if first_move else len(line)
    found = list(_HEADER.finditer(line, 0, cut))
    for header, end in zip(found, [*(later.start() for later in found[1:]), cut], strict=True):
        key, value = header[1] or header[2], line[header.end() : end].strip(" \t,;.#")
        # A title may say what a header then repeats.
        if key in headers and (begun or headers[key][1] != value):
            raise FormatError(f"A second {key.title()}: line. A record holds one game.")
        headers[key] = number, value
    return line[cut:]


def _add_moves(moves: Moves, number: int, line: str, most_moves: int) -> None:
    for token in _TOKEN.finditer(line):
        # A bare number after a move must count the next one. The 3 of "draw 3" does not.
        stray = (
            token["number"]
            and token.start()
            and (int(token["number"]) != len(moves) + 1 or token.end() == len(line))
        )
        if stray or token["move"] or token["other"]:
            if len(moves) == most_moves:
                raise FormatError(f"The record has more than {most_moves:,} moves.")
            move = Move.parse(token["move"] or token[0])
            moves.append((f"Line {number}, move {len(moves) + 1}", move))


def _start(headers: Headers) -> Game:
    for key, example in (("game", "harp"), ("deal", "617")):
        if key not in headers:
            raise FormatError(f'The record needs a line like "{key.title()}: {example}".')
    with _at_line(headers["game"][0]):
        game = find_game(headers["game"][1]).id
    with _at_line(headers["deal"][0]):
        deal = deal_number(headers["deal"][1])
    number, rules = headers.get("rules", (0, ""))
    with _at_line(number):
        tight = re.sub(r" ?([=,]) ?", r"\1", " ".join(rules.split()))
        settings = filter(None, re.split(r"[ ;]|,(?![0-9])", tight))
        return Game.deal(game, deal, read_house_rules(settings))


@contextmanager
def _at_line(number: int) -> Iterator[None]:
    try:
        yield
    except HarpError as error:
        raise type(error)(f"Line {number}: {error}") from None
