"""Reading a JSON record: a deal number, a position or Solvitaire's piles, and then moves."""

import json
import re
from collections.abc import Mapping
from typing import Any, TypeGuard

from ..engine import FormatError, Game, Rules
from ..engine.errors import NoGameError, quoted
from ..engine.house import house_rules
from ..engine.normalize import whole_number
from ..engine.position import as_position
from ..messages import Message
from .deal_numbers import numbered_game
from .lines import CARD
from .peers import solvitaire
from .positions import TABLE_KEYS, check_no_stray_rules, in_lower_case, read_position, read_rules
from .replaying import replay

FORMAT = 1
_CARDS = re.compile(rf"(?:[\s,]{{0,9}}(?:{CARD}|\?\?))+", re.I)


def decode_json(text: str) -> object:
    text = re.sub("[“”]", '"', text).replace("\u00a0", " ")
    try:
        decoder = json.JSONDecoder(object_pairs_hook=in_lower_case)
        data, end = decoder.raw_decode(text, _skip_space(text, 0))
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


def read_json(data: object, asked: Rules | None, most_moves: int) -> Game:
    if not isinstance(data, Mapping):
        raise FormatError(Message("records.not_an_object", given=quoted(data)))
    data = in_lower_case(data.items())
    if data.get("kind") == "harp-solitaire-export":
        raise FormatError(Message("records.is_export"))
    _check_format(data.get("format"))
    moves = data.get("moves")
    if not isinstance(moves, list | tuple | None):
        raise FormatError(Message("records.moves_not_a_list", given=quoted(moves)))
    if len(moves or ()) > most_moves:
        raise FormatError(Message("records.too_many_moves", most=most_moves))
    game = replay(_start(data, asked), ((None, move) for move in moves or ()))
    _check_nothing_skipped(data, game)
    return game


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


def _is_solvitaire(data: Mapping[str, Any]) -> bool:
    return solvitaire.KEY in data and not data.keys() & {"deal", "position", "face_down"}


def _is_position(data: Mapping[str, Any]) -> bool:
    return "columns" in data and whole_number(data["columns"]) is None


def _has_columns(value: object) -> TypeGuard[Mapping[str, Any]]:
    return isinstance(value, Mapping) and _is_position(in_lower_case(value.items()))


def _holds_cards(value: object, depth: int = 2) -> bool:
    """Whether this is a pile or a list of piles, and not a count or a note."""
    if isinstance(value, list | tuple):
        return depth > 0 and any(_holds_cards(each, depth - 1) for each in value)
    return isinstance(value, str) and bool(_CARDS.fullmatch(value.strip()))


def _named_start(data: Mapping[str, Any]) -> Game:
    if _is_solvitaire(data):
        return Game(solvitaire.read_solvitaire(data, read_rules(data) if "game" in data else None))
    if _is_position(data):
        return _numbered(Game(read_position(data)), data.get("deal"))
    if data.get("deal") is not None:
        return numbered_game(read_rules(data), data["deal"])
    # In a server's answer, "position" is where the moves from "start" have led.
    position = data["start"] if _has_columns(data.get("start")) else data.get("position")
    if position is None:
        raise FormatError(Message("records.no_start"))
    if not isinstance(position, Mapping):
        raise FormatError(Message("records.position_not_an_object", given=quoted(position)))
    outer = {key: data[key] for key in ("game", "rules") if key in data}
    position = in_lower_case(position.items())
    if position.get("moves"):
        raise FormatError(Message("records.moves_in_position"))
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


def _check_nothing_skipped(data: Mapping[str, Any], game: Game) -> None:
    """Any cards beside the start must be those of the start, or of where the moves end."""
    ends = [table for end in (game.start, game.position) for table in (end, as_position(end.view))]
    if _has_columns(position := data.get("position")):
        named = {"game": game.rules.game, "rules": house_rules(game.rules)}
        if read_position(named | in_lower_case(position.items())) not in ends:
            raise FormatError(Message("records.other_table", key="position"))
    if _is_solvitaire(data) or _is_position(data):
        return
    for key in (solvitaire.KEY, *TABLE_KEYS):
        if _holds_cards(data.get(key)) and all(data[key] != end.to_json().get(key) for end in ends):
            raise FormatError(Message("records.other_table", key=key))
