"""Records: a game so far, as JSON or as text."""

import json
import re
import textwrap
from collections.abc import Iterable, Mapping
from typing import Any

from ..engine.arguments import as_game
from ..engine.errors import FormatError, HarpError, NoGameError, RulesError, quoted, wrong_type
from ..engine.game import Game
from ..engine.house import HOUSE_RULE_KEYS, house_rules, house_rules_line, rules_for
from ..engine.moves import Move
from ..engine.normalize import whole_number
from ..engine.rules import Rules
from ..engine.table import Table
from ..messages import Message
from .board_text import is_board, parse_board
from .deal_numbers import MICROSOFT, numbered_game
from .encoding import decode
from .lines import clean_lines
from .peers import deck_string, named_game, solvitaire, talon
from .positions import check_no_stray_rules, read_position, read_rules
from .record_text import check_preamble, has_deal, parse_text, without_headers

FORMAT = 1
MAX_RECORD_BYTES = 1_000_000
MAX_MOVES = 20_000
_DECISIVE = {"game", "deal", "rules", "position", "moves", solvitaire.KEY, *HOUSE_RULE_KEYS}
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
    if game is None and isinstance(rules, Rules):
        game = rules.game
    asked = None if game is None else rules_for(game, rules)
    read = _read(record, asked)
    if (asked or rules) and (asked or rules_for(read.rules.game, rules)) != read.rules:
        if house := house_rules_line(read.rules):
            raise RulesError(
                Message("records.other_house_rules", game=read.rules.game, rules=house)
            )
        raise RulesError(Message("records.other_rules", game=read.rules.game))
    if read.start.pass_number > _LAST_PASS:
        raise FormatError(Message("records.pass_too_high", most=_LAST_PASS))
    return read


def _read(record: str | bytes | Mapping[str, Any], asked: Rules | None) -> Game:
    if isinstance(record, Mapping):
        return _from_json(record, asked)
    if not isinstance(record, str | bytes | bytearray):
        raise wrong_type("record", "a file's bytes or text, or parsed JSON", record)
    if len(record) > MAX_RECORD_BYTES:
        raise FormatError(Message("records.too_large"))
    text = (record if isinstance(record, str) else decode(record)).lstrip("\ufeff")
    text = _END.split(text, maxsplit=1)[0]
    if not text.strip():
        raise FormatError(Message("records.empty"))
    text = _QUOTING.sub(lambda marks: " " * len(marks[0]), text)
    if start := _JSON_START.search(text):
        check_preamble(text[: start.end()])
        # Blanks in place of what came before keep an error's line and column true.
        blanks = re.sub(".", " ", text[: start.end()])
        return _from_json(_parse_json(blanks + text[start.end() :].rstrip("` \t\r\n")), asked)
    if MICROSOFT.fullmatch(text):
        return numbered_game(named_game(asked, Message("peers.ms_no_game")), text)
    lines = clean_lines(text)
    if not has_deal(lines):
        if talon.is_talon(lines):
            return Game(talon.read_talon(*without_headers(lines, asked)))
        if deck_string.is_deck_string(lines):
            return Game(deck_string.read_deck_string(*without_headers(lines, asked)))
        if is_board(lines):
            return _replay(*parse_board(lines, asked, MAX_MOVES))
    return _replay(*parse_text(lines, asked, MAX_MOVES))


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


def _parse_json(text: str) -> object:
    text = re.sub("[“”]", '"', text).replace("\u00a0", " ")
    try:
        data, end = json.JSONDecoder(object_pairs_hook=_object).raw_decode(
            text, _skip_space(text, 0)
        )
    except json.JSONDecodeError as error:
        line, character, cause = error.lineno, error.colno, error.msg.lower()
        raise FormatError(
            Message("records.bad_json", line=line, character=character, cause=cause)
        ) from None
    except FormatError:
        raise
    except (RecursionError, ValueError):
        raise FormatError(Message("records.too_deep")) from None
    if (rest := _skip_space(text, end)) < len(text):
        line, character = text.count("\n", 0, rest) + 1, rest - text.rfind("\n", 0, rest)
        raise FormatError(Message("records.more_follows", line=line, character=character))
    return data


def _skip_space(text: str, start: int) -> int:
    return len(text) - len(text[start:].lstrip(" \t\r\n"))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Refuses two different values for a key that decides the game. JSON would keep the last."""
    seen: dict[str, Any] = {}
    for key, value in pairs:
        if (name := key.lower()) in _DECISIVE and name in seen and seen[name] != value:
            raise FormatError(Message("records.key_twice", given=quoted(key)))
        seen[name] = value
    return dict(pairs)


def _from_json(data: object, asked: Rules | None) -> Game:
    if not isinstance(data, Mapping):
        raise FormatError(Message("records.not_an_object", given=quoted(data)))
    data = {str(key).lower(): value for key, value in data.items()}
    if data.get("kind") == "harp-solitaire-export":
        raise FormatError(Message("records.is_export"))
    _check_format(data.get("format"))
    moves = data.get("moves")
    if not isinstance(moves, list | tuple | None):
        raise FormatError(Message("records.moves_not_a_list", given=quoted(moves)))
    if len(moves or ()) > MAX_MOVES:
        raise FormatError(Message("records.too_many_moves", most=MAX_MOVES))
    game = _start(data, asked)
    return _replay(game, ((None, move) for move in moves or ()))


def _check_format(given: object) -> None:
    number = FORMAT if given is None else whole_number(given)
    if number is None or number < 1:
        raise FormatError(Message("records.bad_format", known=FORMAT, given=quoted(given)))
    if number > FORMAT:
        raise FormatError(Message("records.newer_format", given=quoted(number), known=FORMAT))


def _start(data: Mapping[str, Any], asked: Rules | None) -> Game:
    try:
        return _named_start(data)
    except NoGameError:
        if not asked:
            raise
        return _named_start({"game": asked.game, "rules": house_rules(asked), **data})


def _named_start(data: Mapping[str, Any]) -> Game:
    if solvitaire.KEY in data and not data.keys() & {"deal", "position", "face_down"}:
        return Game(solvitaire.read_solvitaire(data, read_rules(data) if "game" in data else None))
    if "columns" in data and whole_number(data["columns"]) is None:
        return _numbered(Game(read_position(data)), data.get("deal"))
    if data.get("deal") is not None:
        return numbered_game(read_rules(data), data["deal"])
    position = data.get("position")
    if position is None:
        raise FormatError(Message("records.no_start"))
    if not isinstance(position, Mapping):
        raise FormatError(Message("records.position_not_an_object", given=quoted(position)))
    outer = {key: data[key] for key in ("game", "rules") if key in data}
    position = {str(key).lower(): value for key, value in position.items()}
    start = read_position({**outer, **position})
    check_no_stray_rules(data, start.rules)
    if read_rules({**start.to_json(), **outer}) != start.rules:
        raise FormatError(Message("records.rules_disagree"))
    return Game(start)


def _numbered(game: Game, number: Any) -> Game:
    """A position that gives a deal number keeps it only if that deal has the same cards."""
    if number is None:
        return game
    dealt = numbered_game(game.rules, number)
    return dealt if dealt.start == game.start else game


def _replay(game: Game, moves: Iterable[tuple[int | None, Any]]) -> Game:
    """Each move comes after the number of its line, or after None if it was read from JSON."""
    for number, (line, move) in enumerate(moves, 1):
        try:
            game.play(move)
        except FormatError as error:
            raise FormatError(
                Message("records.bad_move", number=number, cause=error.message)
            ) from None
        except HarpError as error:
            played, cause = str(Move.parse(str(move))), error.message
            raise type(error)(
                Message("records.illegal_move", number=number, move=played, cause=cause)
                if line is None
                else Message(
                    "records.illegal_move_at", line=line, number=number, move=played, cause=cause
                )
            ) from None
    return game
