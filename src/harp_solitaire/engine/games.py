"""The named games. Their ids are permanent."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

from ..messages import Message
from .errors import RulesError, quoted
from .normalize import plain
from .rules import Rules


@dataclass(frozen=True, slots=True)
class NamedGame:
    name: Message
    rules: Rules
    note: str = ""
    """Says so if these rules are our own reading, or differ from another game of this name."""

    @property
    def id(self) -> str:
        return self.rules.game


_NAMED = (
    NamedGame(Message("games.harp"), Rules("harp"), Message("games.harp_note")),
    NamedGame(Message("games.harp_strict"), Rules("harp-strict", passes=4, runs="none")),
    NamedGame(Message("games.easy_harp"), Rules("easy-harp", passes=None)),
    NamedGame(
        Message("games.harp_rush"),
        Rules("harp-rush", draw=(3, 2, 1), runs="none"),
        Message("games.harp_rush_note"),
    ),
    NamedGame(
        Message("games.tripleharp"), Rules("tripleharp", decks=3, columns=12, passes=4, runs="none")
    ),
    NamedGame(
        Message("games.quadruple_harp"),
        Rules("quadruple-harp", decks=4, columns=15, passes=4, runs="none"),
        Message("games.quadruple_harp_note"),
    ),
    NamedGame(
        Message("games.endless_harp"),
        Rules("endless-harp", columns=10, draw=(3,), passes=None, runs="any"),
    ),
    NamedGame(
        Message("games.steps"),
        Rules("steps", columns=7, passes=2, runs="any"),
        Message("games.steps_note"),
    ),
    NamedGame(Message("games.gargantua"), Rules("gargantua", passes=2, runs="any")),
    NamedGame(
        Message("games.double_klondike"),
        Rules("double-klondike", passes=None, runs="any"),
        Message("games.double_klondike_note"),
    ),
    NamedGame(
        Message("games.klondike"), Rules("klondike", decks=1, columns=7, passes=None, runs="any")
    ),
    NamedGame(
        Message("games.klondike_3"),
        Rules("klondike-3", decks=1, columns=7, draw=(3,), passes=None, runs="any"),
    ),
    NamedGame(
        Message("games.canfield"),
        Rules(
            "canfield",
            decks=1,
            columns=4,
            draw=(3,),
            passes=None,
            runs="any",
            spaces="any",
            take_back=False,
            reserve=13,
            wrap=True,
        ),
        Message("games.canfield_note"),
    ),
    NamedGame(
        Message("games.big_harp"),
        Rules("big-harp", columns=10, passes=1, runs="any", spaces="any", shape="falling"),
        Message("games.big_harp_note"),
    ),
    NamedGame(Message("games.pantagruel"), Rules("pantagruel", passes=1, runs="any", spaces="any")),
    NamedGame(
        Message("games.open_gargantua"),
        Rules("open-gargantua", passes=2, runs="any", face_up="columns"),
    ),
    NamedGame(
        Message("games.open_harp"),
        Rules("open-harp", face_up="all"),
        Message("games.open_harp_note"),
    ),
    NamedGame(
        Message("games.double_klondike_3"),
        Rules("double-klondike-3", draw=(3,), passes=None, runs="any"),
    ),
    NamedGame(
        Message("games.triple_klondike"),
        Rules("triple-klondike", decks=3, columns=13, passes=None, runs="any"),
        Message("games.triple_klondike_note"),
    ),
)

GAMES: Mapping[str, NamedGame] = MappingProxyType({game.id: game for game in _NAMED})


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
    **{_letters(name): game.rules for game in _NAMED for name in (game.id, game.name)},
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
