"""The JSON of Solvitaire and lonelybot. Its stock is drawn from the end."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, pairwise
from typing import Any

from ...engine import GAMES, HIDDEN, FormatError, Position, Rules
from ...engine.cards import RANKS, Card
from ...engine.errors import quoted
from ...engine.table import next_home
from ...messages import Message
from ..piles import Laid, cards_of, position_of
from ..positions import MOST_CARDS
from . import check_klondike_layout, named_game

KEY = "tableau piles"
_OTHER_GAMES = ("cells", "hole", "sequences", "accordion")
_UNSEEN = "##"
_CARD = re.compile(r"\s*(1[0-3]|[1-9ATJQK])([CDHS])\s*", re.I | re.ASCII)


def read_solvitaire(data: Mapping[str, Any], asked: Rules | None) -> Position:
    if other := next((key for key in _OTHER_GAMES if data.get(key)), None):
        raise FormatError(Message("peers.solvitaire_other_game", key=other))
    columns = [_pile(column, KEY) for column in _list(data[KEY], KEY)]
    rules = named_game(asked, Message("peers.solvitaire_no_game"))
    stock, waste = (cards_of(_pile(data.get(key) or [], key)) for key in ("stock", "waste"))
    if not any(down for _, down in chain(*columns)) and not _are_runs(columns, rules):
        rules = _opened(rules, stock)
    home, other_home = _cards(data, "foundations"), _cards(data, "foundation")
    if home and other_home and home != other_home:
        raise FormatError(Message("records.key_twice", given=quoted("foundations")))
    return position_of(
        rules,
        columns,
        stock=stock[::-1],
        waste=waste,
        reserve=_cards(data, "reserve"),
        foundations=_foundations(home or other_home, rules),
        **{key: data[key] for key in ("pass", "base_rank") if key in data},
    )


def solvitaire_json(deal: Position) -> dict[str, Any]:
    columns = zip(deal.columns, deal.face_down, strict=True)
    others = {"reserve": deal.reserve, "foundations": (*chain(*deal.foundations),)}
    return {
        KEY: [[_spelled(card, i < down) for i, card in enumerate(c)] for c, down in columns],
        "stock": [*map(_spelled, reversed(deal.stock))],
        "waste": [*map(_spelled, deal.waste)],
        **{key: [*map(_spelled, cards)] for key, cards in others.items() if cards},
    }


def lonelybot_json(deal: Position) -> dict[str, Any]:
    check_klondike_layout(deal.rules, Message("peers.lonelybot_layout"))
    return solvitaire_json(deal) | {"foundation": [[] for _ in deal.foundations]}


def _spelled(card: Card, down: bool = False) -> str:
    return card[0].replace("T", "10") + (card[1].lower() if down else card[1])


def _cards(data: Mapping[str, Any], key: str) -> list[Card]:
    """Solvitaire reads these keys as lists of cards, but writes them as lists of piles."""
    items = _list(data.get(key) or [], key)
    piles = (_pile(each if isinstance(each, list) or each == "" else [each], key) for each in items)
    return cards_of([*chain(*piles)])


def _list(value: object, key: str) -> list[Any]:
    if value == "":  # Solvitaire writes an empty pile so.
        return []
    if not isinstance(value, list) or len(value) > MOST_CARDS:
        raise FormatError(
            Message("peers.solvitaire_not_a_list", key=key, most=MOST_CARDS, given=quoted(value))
        )
    return value


def _pile(cards: object, key: str) -> list[Laid]:
    pile = []
    for typed in _list(cards, key):
        if typed == _UNSEEN:
            pile.append(Laid(HIDDEN, down=True))
            continue
        if not (found := _CARD.fullmatch(typed) if isinstance(typed, str) else None):
            raise FormatError(Message("peers.solvitaire_bad_card", key=key, given=quoted(typed)))
        rank = RANKS[int(found[1]) - 1] if found[1].isdigit() else found[1].upper()
        pile.append(Laid(rank + found[2].upper(), down=found[2].islower()))
    return pile


def _opened(rules: Rules, stock: list[Card]) -> Rules:
    """The rules of a deal that has no face-down card. Solvitaire's player knows the stock too."""
    if rules.reserve:
        raise FormatError(Message("peers.solvitaire_all_face_up"))
    if rules.is_open:
        return rules
    game = replace(rules, face_up="columns" if HIDDEN in stock else "all")
    same = (named.rules for named in GAMES.values() if replace(game, game=named.id) == named.rules)
    return next(same, game)


def _are_runs(columns: list[list[Laid]], rules: Rules) -> bool:
    pairs = chain.from_iterable(pairwise(cards_of(column)) for column in columns)
    return all(under in rules.builds_on(card) for under, card in pairs)


def _foundations(cards: list[Card], rules: Rules) -> list[list[Card]]:
    """Each card goes on the first pile that takes it, or else starts one."""
    if HIDDEN in cards:
        return [[HIDDEN]]  # For `read_position` to refuse.
    base = cards[0][0] if cards and rules.wrap else "A"
    piles: list[list[Card]] = []
    for card in cards[: MOST_CARDS + 1]:  # One too many is enough to get the file refused.
        if pile := next((pile for pile in piles if next_home(pile[-1], base) == card), None):
            pile.append(card)
        else:
            piles.append([card])
    return piles
