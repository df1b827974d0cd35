"""Reading a position from JSON, and refusing one that could not be on a table."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import chain, pairwise
from typing import Any

from ..engine.cards import DECK, HIDDEN, RANKS, Card, Pile
from ..engine.errors import FormatError, NoGameError, RulesError, quoted
from ..engine.games import GAMES
from ..engine.house import HOUSE_RULE_KEYS, house_rules, rules_for
from ..engine.moves import parse_card
from ..engine.normalize import whole_number
from ..engine.position import Position
from ..engine.rules import Rules
from ..engine.table import next_home
from ..messages import Message, paragraph

MOST_CARDS = 4 * len(DECK)
_MOST_NAMED = 8
_RULE_NAMES = {
    *HOUSE_RULE_KEYS,
    "takeback",
    "faceup",
    "redeals",
    "house_rules",
    "houserules",
    "rule",
}
TABLE_KEYS = ("face_down", "stock", "waste", "reserve", "foundations", "pass", "base_rank")
"""A position's own keys, but for "columns", which is also a house rule."""
_KNOWN_KEYS = {"format", "game", "deal", "rules", "position", "start", "moves", *TABLE_KEYS}
_KNOWN_KEYS |= {"tableau_piles", "foundation", *_RULE_NAMES}


def in_lower_case(pairs: Iterable[tuple[Any, Any]]) -> dict[str, Any]:
    """An object's members. Two values for a key that is read are refused: JSON keeps the last."""
    members: dict[str, Any] = {}
    for typed, value in pairs:
        key = str(typed).lower().strip()
        if key in members and members[key] != value and re.sub("[- ]", "_", key) in _KNOWN_KEYS:
            raise FormatError(Message("records.key_twice", given=quoted(typed)))
        members[key] = value
    return members


def read_rules(data: Mapping[str, Any]) -> Rules:
    """The rules named by the "game" and "rules" of a position or a record."""
    if "game" not in data:
        raise NoGameError(Message("positions.no_game"))
    house = data.get("rules")
    if house is not None and not isinstance(house, Mapping):
        raise FormatError(Message("positions.rules_not_an_object"))
    rules = rules_for(data["game"], house)
    check_no_stray_rules(data, rules)
    return rules


def check_no_stray_rules(data: Mapping[str, Any], rules: Rules) -> None:
    """Refuses a house rule outside "rules", unless it changes nothing. Other keys are ignored."""
    for typed, value in data.items():
        key = re.sub("^draw_?count$", "draw", re.sub("[- ]", "_", str(typed).lower()))
        if key not in _RULE_NAMES or value in ({}, [], ""):
            continue
        if key == "columns" and isinstance(value, list | tuple):
            continue  # A position's own piles.
        with suppress(RulesError):
            if rules_for(rules.game, house_rules(rules) | {key: value}) == rules:
                continue
        raise FormatError(Message("positions.stray_rule", given=quoted(typed)))


def read_position(data: Mapping[str, Any]) -> Position:
    """A position from its JSON form. An error names the card or pile at fault."""
    if not isinstance(data, Mapping):
        raise FormatError(Message("positions.not_an_object", given=quoted(data)))
    data = in_lower_case(data.items())
    rules = read_rules(data)
    for key in ("columns", "face_down", "stock"):
        if key not in data:
            raise FormatError(Message("positions.missing_key", key=key))
    columns = _columns(data["columns"], rules)
    foundations = _foundations(data.get("foundations", []), rules)
    position = Position(
        rules,
        columns,
        _face_down(data["face_down"], columns),
        _pile(data["stock"], Message("piles.stock")),
        _pile(data.get("waste", []), Message("piles.waste")),
        _pile(data.get("reserve", []), Message("piles.reserve")),
        foundations + ((),) * (rules.foundations - len(foundations)),
        _pass_number(data.get("pass", data.get("pass_number", 1)), rules),
        _base_rank(data.get("base_rank"), foundations, rules),
    )
    _check_unseen(position)
    _check_pack(position)
    _check_piles(position)
    return position


def _pile(cards: object, name: Message) -> Pile:
    if not isinstance(cards, list | tuple):
        raise FormatError(Message("positions.not_a_pile", pile=name, given=quoted(cards)))
    if len(cards) > MOST_CARDS:
        raise FormatError(Message("positions.pile_too_long", pile=name, cards=len(cards)))
    try:
        return tuple(card if card in DECK or card == HIDDEN else parse_card(card) for card in cards)
    except FormatError as error:
        raise FormatError(Message("positions.in_pile", pile=name, cause=error.message)) from None


def _list_of_piles(piles: object, key: str) -> Sequence[object]:
    if not isinstance(piles, list | tuple):
        raise FormatError(Message("positions.not_piles", key=key, given=quoted(piles)))
    return piles


def _columns(given: object, rules: Rules) -> tuple[Pile, ...]:
    piles = _list_of_piles(given, "columns")
    numbered = enumerate(piles if len(piles) <= rules.columns else (), 1)
    columns = tuple(_pile(pile, Message("piles.column", column=n)) for n, pile in numbered)
    check_is_no_big_harp(len(piles), rules)
    if len(columns) != rules.columns:
        raise FormatError(Message("positions.column_count", width=rules.columns, given=len(piles)))
    return columns


def check_is_no_big_harp(columns: int, rules: Rules) -> None:
    """A table from PySolFC's "Harp" is refused as ours, with the name to use instead."""
    if columns == GAMES["big-harp"].rules.columns and rules == GAMES["harp"].rules:
        raise FormatError(Message("positions.big_harp"))


def _foundations(given: object, rules: Rules) -> tuple[Pile, ...]:
    piles = _list_of_piles(given, "foundations")
    if len(piles) > rules.foundations:
        raise FormatError(
            Message("positions.foundation_count", most=rules.foundations, given=len(piles))
        )
    return tuple(
        _pile(pile, Message("piles.foundation", number=n)) for n, pile in enumerate(piles, 1)
    )


def _face_down(counts: object, columns: tuple[Pile, ...]) -> tuple[int, ...]:
    if not isinstance(counts, list | tuple) or len(counts) != len(columns):
        raise FormatError(Message("positions.face_down_list", width=len(columns)))
    read = []
    for number, (given, column) in enumerate(zip(counts, columns, strict=True), 1):
        count, most = whole_number(given), max(len(column) - 1, 0)
        if column and count == len(column):
            raise FormatError(Message("positions.all_face_down", column=number))
        if count is None or not 0 <= count <= most:
            raise FormatError(
                Message("positions.face_down_range", column=number, most=most, given=quoted(given))
            )
        read.append(count)
    return tuple(read)


def _pass_number(given: object, rules: Rules) -> int:
    number = whole_number(given)
    if number is None or not 1 <= number <= (rules.passes or number):
        if rules.passes:
            raise FormatError(
                Message("positions.pass_range", most=rules.passes, given=quoted(given))
            )
        raise FormatError(Message("positions.pass_positive", given=quoted(given)))
    return number


def _base_rank(given: object, foundations: tuple[Pile, ...], rules: Rules) -> str:
    if given is None:
        return next((pile[0][0] for pile in foundations if pile and rules.wrap), "A")
    rank = given.upper().replace("10", "T") if isinstance(given, str) else ""
    if len(rank) != 1 or rank not in RANKS:
        raise FormatError(Message("positions.not_a_rank", given=quoted(given)))
    if rank != "A" and not rules.wrap:
        raise FormatError(Message("positions.base_is_ace", given=rank))
    return rank


def _check_unseen(position: Position) -> None:
    """A "??" may lie only where a player could not have seen the card."""
    columns = enumerate(zip(position.columns, position.face_down, strict=True), 1)
    for number, (column, down) in columns:
        if down and position.rules.is_open:
            raise FormatError(Message("positions.face_down_in_open_game", column=number))
        if HIDDEN in column[down:]:
            raise FormatError(Message("positions.unseen_in_column", column=number))
    if HIDDEN in chain(*position.foundations):
        raise FormatError(Message("positions.unseen_in_foundations"))
    if HIDDEN in position.reserve[-1:]:
        raise FormatError(Message("positions.unseen_in_reserve"))
    if HIDDEN in position.waste:
        raise FormatError(Message("positions.unseen_in_waste"))
    if not position.hides_stock and HIDDEN in position.stock:
        later = position.rules.has_luck
        raise FormatError(
            Message("positions.unseen_in_stock" if later else "positions.stock_shown")
        )


def _check_pack(position: Position) -> None:
    piles = (*position.columns, *position.foundations, position.stock, position.waste)
    held = Counter(chain(*piles, position.reserve))
    pack, size = Counter(DECK * position.rules.decks), held.total()
    unseen = held.pop(HIDDEN, 0)
    if unseen and (extra := next(iter(held - pack), None)):
        raise FormatError(
            Message(
                "positions.extra_card",
                card=extra,
                places=_places(position, extra),
                copies=pack[extra],
            )
        )
    if unseen and size != pack.total():
        raise FormatError(Message("positions.pack_size", given=size, cards=pack.total()))
    if unseen or held == pack:
        return
    raise FormatError(paragraph([_surplus([*held - pack]), _lacking([*pack - held])]))


def _surplus(cards: Sequence[Card]) -> Message | None:
    if len(cards) > _MOST_NAMED:
        return Message("positions.surplus_and_more", cards=cards[:_MOST_NAMED])
    return Message("positions.surplus", cards=cards) if cards else None


def _lacking(cards: Sequence[Card]) -> Message | None:
    if len(cards) > _MOST_NAMED:
        return Message("positions.lacking_and_more", cards=cards[:_MOST_NAMED])
    return Message("positions.lacking", cards=cards) if cards else None


def _places(position: Position, card: Card) -> list[Message]:
    """How many copies of a card each pile holds."""
    columns, foundations = enumerate(position.columns, 1), enumerate(position.foundations, 1)
    piles = [
        *((Message("piles.column", column=n), column) for n, column in columns),
        *((Message("piles.foundation", number=n), pile) for n, pile in foundations),
        (Message("piles.stock"), position.stock),
        (Message("piles.waste"), position.waste),
        (Message("piles.reserve"), position.reserve),
    ]
    return [
        Message("positions.copies_in", copies=pile.count(card), pile=name)
        for name, pile in piles
        if card in pile
    ]


def _check_piles(position: Position) -> None:
    rules, base = position.rules, position.base_rank
    if len(position.reserve) > rules.reserve:
        if rules.reserve:
            raise FormatError(Message("positions.reserve_too_long", most=rules.reserve))
        raise FormatError(Message("refusals.no_reserve"))
    for number, (column, down) in enumerate(
        zip(position.columns, position.under_runs, strict=True), 1
    ):
        if not column and position.reserve:
            raise FormatError(Message("positions.unfilled_space", column=number))
        for under, card in pairwise(column[down:]):
            if under not in rules.builds_on(card):
                raise FormatError(
                    Message("positions.not_a_run", column=number, card=card, onto=under)
                )
    for number, pile in enumerate(position.foundations, 1):
        if pile and pile[0][0] != base:
            raise FormatError(
                Message("positions.foundation_start", number=number, card=pile[0], rank=base)
            )
        for under, card in pairwise(pile):
            if card != next_home(under, base):
                raise FormatError(
                    Message("positions.foundation_order", number=number, card=card, onto=under)
                )
