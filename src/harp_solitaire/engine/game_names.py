"""Finding a game by a name as someone typed it, which may be another program's."""

import re
from collections.abc import Mapping
from dataclasses import replace

from ..messages import Message
from .errors import RulesError, quoted
from .games import GAMES, NamedGame
from .normalize import plain
from .rules import Rules


def _letters(name: str) -> str:
    return re.sub(r"[\W_]+", "", plain(name))


_DRAWING_THREE = ("Draw 3", "Draw Three", "Turn 3", "Turn Three", "by Threes")
_DRAWING_ONE = ("", "Draw 1", "Draw One", "Turn 1", "Turn One")
_TRIPLE_KLONDIKE = GAMES["triple-klondike"].rules
_QUADRUPLE_KLONDIKE = replace(_TRIPLE_KLONDIKE, decks=4, columns=16)
_DRAWING_ONE_OR_THREE = {
    **dict.fromkeys(
        ("Klondike", "Solitaire", "Klondike Solitaire"),
        (GAMES["klondike"].rules, GAMES["klondike-3"].rules),
    ),
    "Double Klondike": (GAMES["double-klondike"].rules, GAMES["double-klondike-3"].rules),
    "Triple Klondike": (_TRIPLE_KLONDIKE, replace(_TRIPLE_KLONDIKE, draw=(3,))),
    "Quadruple Klondike": (_QUADRUPLE_KLONDIKE, replace(_QUADRUPLE_KLONDIKE, draw=(3,))),
}

_OTHER_NAMES: Mapping[str, Rules] = {
    **{
        f"{name} {draw}".strip(): rules
        for name, both in _DRAWING_ONE_OR_THREE.items()
        for rules, draws in zip(both, (_DRAWING_ONE, _DRAWING_THREE), strict=True)
        for draw in draws
    },
    "Big Deal": replace(GAMES["gargantua"].rules, decks=4, columns=12),
    "Die große Harfe": GAMES["big-harp"].rules,
    "Die grosse Harfe": GAMES["big-harp"].rules,
}
"""What PySolFC and other programs call these games, and some house versions of them."""

_BY_SPELLING = {
    **{_letters(name): rules for name, rules in _OTHER_NAMES.items()},
    **{_letters(name): game.rules for game in GAMES.values() for name in (game.id, game.name)},
}


def find_rules(name: object) -> Rules:
    """The rules that this id, display name or other name stands for, in any letter case."""
    rules = _BY_SPELLING.get(_letters(name)) if isinstance(name, str) else None
    if rules is None:
        raise _no_game(name)
    return rules


def find_game(name: object) -> NamedGame:
    """As `find_rules`, but the name of a house version is refused."""
    rules = find_rules(name)
    if rules != GAMES[rules.game].rules:
        raise _no_game(name)
    return GAMES[rules.game]


def _no_game(name: object) -> RulesError:
    return RulesError(Message("house.no_game", given=quoted(name), choices=[*GAMES]))
