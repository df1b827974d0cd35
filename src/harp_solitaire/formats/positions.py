"""Reading a position from JSON, and refusing one that could not be on a table."""

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from itertools import chain, pairwise
from typing import Any

from ..engine.cards import DECK, HIDDEN, RANKS, Card, Pile, a_rank
from ..engine.errors import FormatError, NoGameError, RulesError, quoted
from ..engine.house import HOUSE_RULE_KEYS, house_rules, rules_for
from ..engine.moves import parse_card
from ..engine.normalize import whole_number
from ..engine.position import Position
from ..engine.rules import Rules
from ..engine.table import next_home

MOST_CARDS = 4 * len(DECK)
_RULE_NAMES = {*HOUSE_RULE_KEYS, "takeback", "redeals", "house_rules", "houserules", "rule"}


def read_rules(data: Mapping[str, Any]) -> Rules:
    """The rules named by the "game" and "rules" of a position or a record."""
    if "game" not in data:
        raise NoGameError('"game" is missing. It names the game, such as "harp".')
    house = data.get("rules")
    if house is not None and not isinstance(house, Mapping):
        raise FormatError('"rules" must be an object, like {"passes": 4}.')
    rules = rules_for(data["game"], house)
    check_no_stray_rules(data, rules)
    return rules


def check_no_stray_rules(data: Mapping[str, Any], rules: Rules) -> None:
    """Unknown keys are ignored, but not a house rule outside "rules" that would change the game."""
    for typed, value in data.items():
        key = re.sub("[- ]", "_", str(typed).lower())
        if key not in _RULE_NAMES or value in ({}, [], ""):
            continue
        if key == "columns" and isinstance(value, list | tuple):
            continue  # A position's own piles.
        with suppress(RulesError):
            if rules_for(rules.game, house_rules(rules) | {key: value}) == rules:
                continue
        raise FormatError(
            f'{quoted(typed)} is out of place. House rules go inside "rules", '
            'like "rules": {"draw": 3}.'
        )


def read_position(data: Mapping[str, Any]) -> Position:
    """A position from its JSON form. An error names the card or pile at fault."""
    if not isinstance(data, Mapping):
        raise FormatError(f"A position is a JSON object, not {quoted(data)}.")
    rules = read_rules(data)
    for key in ("columns", "face_down", "stock"):
        if key not in data:
            raise FormatError(f'The position has no "{key}".')
    columns = _piles(data["columns"], "column", rules.columns)
    if len(columns) != rules.columns:
        raise FormatError(f"This game has {rules.columns} columns, not {len(columns)}.")
    foundations = _piles(data.get("foundations", []), "foundation", rules.foundations)
    position = Position(
        rules,
        columns,
        _face_down(data["face_down"], columns),
        _pile(data["stock"], "the stock"),
        _pile(data.get("waste", []), "the waste"),
        _pile(data.get("reserve", []), "the reserve"),
        foundations + ((),) * (rules.foundations - len(foundations)),
        _pass_number(data.get("pass", 1), rules),
        _base_rank(data.get("base_rank"), foundations, rules),
    )
    _check_unseen(position)
    _check_pack(position)
    _check_piles(position)
    return position


def _pile(cards: object, name: str) -> Pile:
    if not isinstance(cards, list | tuple):
        raise FormatError(f"{name.capitalize()} must be a list of cards, not {quoted(cards)}.")
    if len(cards) > MOST_CARDS:
        raise FormatError(f"{name.capitalize()} holds {len(cards)} cards, more than any game has.")
    try:
        return tuple(card if card in DECK or card == HIDDEN else parse_card(card) for card in cards)
    except FormatError as error:
        raise FormatError(f"In {name}: {error}") from None


def _piles(piles: object, kind: str, most: int) -> tuple[Pile, ...]:
    if not isinstance(piles, list | tuple):
        raise FormatError(f'"{kind}s" must be a list of piles, not {quoted(piles)}.')
    if len(piles) > most:
        raise FormatError(f"This game has {most} {kind}s, not {len(piles)}.")
    return tuple(_pile(pile, f"{kind} {number}") for number, pile in enumerate(piles, 1))


def _face_down(counts: object, columns: tuple[Pile, ...]) -> tuple[int, ...]:
    if not isinstance(counts, list | tuple) or len(counts) != len(columns):
        raise FormatError(f'"face_down" must list a number for each of the {len(columns)} columns.')
    read = []
    for number, (given, column) in enumerate(zip(counts, columns, strict=True), 1):
        count, most = whole_number(given), max(len(column) - 1, 0)
        if column and count == len(column):
            raise FormatError(f"Column {number} is all face down, but its last card is face up.")
        if count is None or not 0 <= count <= most:
            raise FormatError(
                f"Column {number} can have 0 to {most} cards face down, not {quoted(given)}: "
                "its last card is face up."
            )
        read.append(count)
    return tuple(read)


def _pass_number(given: object, rules: Rules) -> int:
    number = whole_number(given)
    if number is None or not 1 <= number <= (rules.passes or number):
        span = f"from 1 to {rules.passes}" if rules.passes else "1 or more"
        raise FormatError(f'"pass" must be {span}, not {quoted(given)}.')
    return number


def _base_rank(given: object, foundations: tuple[Pile, ...], rules: Rules) -> str:
    if given is None:
        return next((pile[0][0] for pile in foundations if pile and rules.wrap), "A")
    rank = given.upper().replace("10", "T") if isinstance(given, str) else ""
    if len(rank) != 1 or rank not in RANKS:
        raise FormatError(f'"base_rank" must be one of {" ".join(RANKS)}, not {quoted(given)}.')
    if rank != "A" and not rules.wrap:
        raise FormatError(
            f'In this game the foundations start with aces: "base_rank" is A, not {rank}.'
        )
    return rank


def _check_unseen(position: Position) -> None:
    """A "??" may lie only where a player could not have seen the card."""
    columns = enumerate(zip(position.columns, position.face_down, strict=True), 1)
    seen = {
        **{f"The face-up cards of column {n}": column[down:] for n, (column, down) in columns},
        "The foundations": (*chain(*position.foundations),),
        "The top card of the reserve": position.reserve[-1:],
        "All the cards of the waste": position.waste,
    }
    for name, cards in seen.items():
        if HIDDEN in cards:
            raise FormatError(f"{name} must be named: a player has seen that much.")
    if position.pass_number > 1 and HIDDEN in position.stock:
        raise FormatError(
            "After the first pass the stock has been seen, so its cards must be named. If you "
            "cannot, call this pass 1, and give the passes that are left as a house rule."
        )


def _check_pack(position: Position) -> None:
    piles = (*position.columns, *position.foundations, position.stock, position.waste)
    held = Counter(chain(*piles, position.reserve))
    pack, size = Counter(DECK * position.rules.decks), held.total()
    unseen = held.pop(HIDDEN, 0)
    if unseen and (extra := next(iter(held - pack), None)):
        raise FormatError(
            f"The position has too many of {extra}: {_places(position, extra)}. "
            f"This game has {('one', 'two', 'three', 'four')[pack[extra] - 1]}."
        )
    if unseen and size != pack.total():
        raise FormatError(
            f"The position has {size} cards, seen and unseen, and this game has {pack.total()}."
        )
    faults = [
        f"{fault} {', '.join(list(cards)[:8])}{' and more' if len(cards) > 8 else ''}"
        for fault, cards in (("has too many of", held - pack), ("lacks", pack - held))
        if cards and not unseen
    ]
    if faults:
        raise FormatError(f"The position {', and '.join(faults)}.")


def _places(position: Position, card: Card) -> str:
    piles = {
        **{f"column {n}": column for n, column in enumerate(position.columns, 1)},
        **{f"foundation {n}": pile for n, pile in enumerate(position.foundations, 1)},
        "the stock": position.stock,
        "the waste": position.waste,
        "the reserve": position.reserve,
    }
    counts = ((name, pile.count(card)) for name, pile in piles.items() if card in pile)
    return ", ".join(f"{count} in {name}" for name, count in counts)


def _check_piles(position: Position) -> None:
    rules, base = position.rules, position.base_rank
    if len(position.reserve) > rules.reserve:
        size = f"a reserve of at most {rules.reserve} cards" if rules.reserve else "no reserve"
        raise FormatError(f"This game has {size}.")
    for number, (column, down) in enumerate(
        zip(position.columns, position.face_down, strict=True), 1
    ):
        if not column and position.reserve:
            raise FormatError(f"Column {number} is empty, but a space fills from the reserve.")
        for under, card in pairwise(column[down:]):
            if under not in rules.builds_on(card):
                raise FormatError(
                    f"The face-up cards of column {number} are not a run: {card} is on {under}."
                )
    for number, pile in enumerate(position.foundations, 1):
        if pile and pile[0][0] != base:
            raise FormatError(f"Foundation {number} starts with {pile[0]}, not {a_rank(base)}.")
        for under, card in pairwise(pile):
            if card != next_home(under, base):
                raise FormatError(f"In foundation {number}, {card} cannot follow {under}.")
