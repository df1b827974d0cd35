"""Records: a game so far, as JSON or as text. This tells which form a file has."""

import json
import re
import textwrap
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from ..engine.arguments import as_game
from ..engine.errors import FormatError, NoGameError, RulesError, wrong_type
from ..engine.game import Game
from ..engine.house import house_rules, house_rules_line, rules_for
from ..engine.moves import Move
from ..engine.rules import Rules
from ..engine.table import Table
from ..messages import Message
from .board_text import is_board, line_of_board, parse_board
from .deal_numbers import MICROSOFT, numbered_game
from .encoding import decode
from .json_records import FORMAT, decode_json, read_json
from .lines import Lines, clean_lines
from .peers import deck_string, named_game, printed_board, talon
from .record_text import line_of_deal, names_game, parse_text, without_headers
from .replaying import replay
from .titles import check_above_deal, check_above_table, rules_in_title

MAX_RECORD_BYTES = 1_000_000
MAX_MOVES = 20_000
_LAST_PASS = 1_000_000
"""The highest pass that a record may start in. Play can go on past it."""

# A report from the page ends its record with this line. In an e-mail, other text may follow it.
_END = re.compile(r"(?<![^\r\n])[> \t\xa0]*end of record[ \t\xa0]*(?![^\r\n])", re.I)
_QUOTING = re.compile(r"^>[> ]*", re.M)

# JSON at the very start, or on a line of its own below a title or a code fence.
_JSON_START = re.compile(
    r'\A\s*(?=\[\s*[\[{"]|\{\s*(?:\}|\w+\s*:|\Z))|^[ \t`]*(?=\{\s*["“”\'])', re.M
)


def read_record(
    record: str | bytes | Mapping[str, Any],
    *,
    game: str | Rules | None = None,
    rules: Mapping[str, object] | Rules | None = None,
) -> Game:
    """Replay a record, a board or another program's deal: bytes, text, or parsed JSON.

    `game` and `rules` are for a file that names no game, and must agree with one that does.
    Raises FormatError or RulesError if it cannot be read, and IllegalMoveError if a move in it
    breaks the rules. The message gives the place and the cause.
    """
    first, *others = read_records(record, game=game, rules=rules)
    if others:
        raise FormatError(Message("records.several", deals=len(others) + 1))
    return first


def read_records(
    record: str | bytes | Mapping[str, Any],
    *,
    game: str | Rules | None = None,
    rules: Mapping[str, object] | Rules | None = None,
) -> list[Game]:
    """As `read_record`, but a file of deck strings gives a game for each."""
    if game is None and isinstance(rules, Rules):
        game = rules.game
    asked = None if game is None else rules_for(game, rules)
    games = _read(record, asked)
    read = games[0].rules
    wanted = asked or (rules_for(read.game, rules) if rules else read)
    if wanted != read and not _lies_open(games[0], wanted):
        if house := house_rules_line(read):
            raise RulesError(Message("records.other_house_rules", game=read.game, rules=house))
        raise RulesError(Message("records.other_rules", game=read.game))
    if games[0].start.pass_number > _LAST_PASS:
        raise FormatError(Message("records.pass_too_high", most=_LAST_PASS))
    return games


def _lies_open(game: Game, wanted: Rules) -> bool:
    """Whether it is a table of the game wanted, but with its cards face up."""
    closed = replace(game.rules, game=wanted.game, face_up="top")
    return game.rules.is_open and game.number is None and closed == wanted


def _read(record: str | bytes | Mapping[str, Any], asked: Rules | None) -> list[Game]:
    if isinstance(record, Mapping):
        return [read_json(record, asked, MAX_MOVES)]
    if not isinstance(record, str | bytes | bytearray):
        raise wrong_type("record", "a file's bytes or text, or a parsed JSON object", record)
    if len(record) > MAX_RECORD_BYTES:
        raise FormatError(Message("records.too_large"))
    text = (record if isinstance(record, str) else decode(record)).lstrip("\ufeff")
    text = _END.split(text, maxsplit=1)[0]
    if not text.strip():
        raise FormatError(Message("records.empty"))
    text = _QUOTING.sub(lambda marks: " " * len(marks[0]), text)
    if start := _JSON_START.search(text):
        return [_titled_json(text[: start.end()], text[start.end() :], asked)]
    if MICROSOFT.fullmatch(text):
        return [numbered_game(named_game(asked, Message("peers.ms_no_game")), text)]
    lines = clean_lines(text)
    return _from_lines(lines, asked or rules_in_title(lines))


def _titled_json(above: str, text: str, asked: Rules | None) -> Game:
    titles = clean_lines(above)
    # Blanks in place of what came before keep an error's line and column true.
    data = decode_json(re.sub(".", " ", above) + text.rstrip("` \t\r\n"))
    try:
        game, named = read_json(data, None, MAX_MOVES), True
    except NoGameError:
        game, named = read_json(data, asked or rules_in_title(titles), MAX_MOVES), False
    for number, title in titles:
        if re.match(r"(?:house[ _-]?)?rules?\s{0,9}:.*=", title):
            raise FormatError(Message("records.rule_above_json", line=number))
    if game.number:
        check_above_deal(titles, game, names_game=named)
    else:
        check_above_table(titles, game.rules, game.start.pass_number, names_game=named)
    return game


def _from_lines(lines: Lines, asked: Rules | None) -> list[Game]:
    if deal := line_of_deal(lines):
        cards = talon.line_of_talon(lines) or deck_string.line_of_deck(lines)
        if cards := cards or line_of_board(lines):
            raise FormatError(Message("records.deal_and_table", line=cards, deal_line=deal))
    elif talon.line_of_talon(lines):
        return [Game(talon.read_talon(*without_headers(lines, asked)))]
    elif deck_string.is_deck_string(lines):
        return [*map(Game, deck_string.read_deck_strings(*without_headers(lines, asked)))]
    elif printed_board.is_printed_board(lines):
        return [Game(printed_board.read_printed_board(*without_headers(lines, asked)))]
    elif is_board(lines):
        return [replay(*parse_board(lines, asked, MAX_MOVES))]
    game, moves, titles = parse_text(lines, asked, MAX_MOVES)
    check_above_deal(titles, game, names_game=names_game(lines))
    return [replay(game, moves)]


def record_json(game: Game | Table) -> dict[str, Any]:
    """The record of a game, as plain lists and dicts."""
    game = as_game(game)
    house = house_rules(game.rules)
    return {
        "format": FORMAT,
        "game": game.rules.game,
        **({"rules": house} if house else {}),
        **({"deal": str(game.number)} if game.number else {"position": game.start.to_json()}),
        "moves": [str(move) for move in game.moves],
    }


def record_text(game: Game | Table) -> str:
    """The record of a game, for pasting into a message. It is JSON if there is no deal number."""
    game = as_game(game)
    if game.number is None:
        return json.dumps(record_json(game)) + "\n"
    lines = [f"Game: {game.rules.game}", f"Deal: {game.number}"]
    if house := house_rules_line(game.rules):
        lines.append(f"Rules: {house}")
    if moves := game.moves:
        lines.append(moves_text(moves))
    return "\n".join(lines) + "\n"


def moves_text(moves: Iterable[Move]) -> str:
    """Moves in lines short enough for a message, with none split at its dash."""
    return textwrap.fill(" ".join(map(str, moves)), 72, break_on_hyphens=False)
