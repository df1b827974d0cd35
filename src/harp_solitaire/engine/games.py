"""The named games. Their ids are permanent."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from .errors import RulesError, quoted
from .normalize import plain
from .rules import Rules


@dataclass(frozen=True, slots=True)
class NamedGame:
    name: str
    rules: Rules
    note: str = ""
    """Where these rules are our own reading, or differ from a game of the same name."""

    @property
    def id(self) -> str:
        return self.rules.game


_NAMED = (
    NamedGame(
        "Harp",
        Rules("harp"),
        "PySolFC has a different, ten-column game that is also called Harp.",
    ),
    NamedGame("Strict Harp", Rules("harp-strict", passes=4, runs="none")),
    NamedGame("Easy Harp", Rules("easy-harp", passes=None)),
    NamedGame(
        "Harp Rush",
        Rules("harp-rush", draw=(3, 2, 1), runs="none"),
        "We found no published rules, so these are our reading: "
        "other games called Rush draw fewer cards with each pass.",
    ),
    NamedGame("Tripleharp", Rules("tripleharp", decks=3, columns=12, passes=4, runs="none")),
    NamedGame(
        "Quadruple Harp",
        Rules("quadruple-harp", decks=4, columns=15, passes=4, runs="none"),
        "We found no published rules, so these are our reading: "
        "two decks take 9 columns and three take 12, so four take 15.",
    ),
    NamedGame(
        "Endless Harp", Rules("endless-harp", columns=10, draw=(3,), passes=None, runs="any")
    ),
    NamedGame(
        "Steps",
        Rules("steps", columns=7, passes=2, runs="any"),
        "In PySolFC any card may fill a space; set that with the house rule spaces=any.",
    ),
    NamedGame("Gargantua", Rules("gargantua", passes=2, runs="any")),
    NamedGame(
        "Double Klondike",
        Rules("double-klondike", passes=None, runs="any"),
        "Some sites draw three; set that with the house rule draw=3.",
    ),
    NamedGame(
        "Solitaire (Klondike)", Rules("klondike", decks=1, columns=7, passes=None, runs="any")
    ),
    NamedGame(
        "Solitaire Turn 3",
        Rules("klondike-3", decks=1, columns=7, draw=(3,), passes=None, runs="any"),
    ),
    NamedGame(
        "Canfield",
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
        "Part of a run may move, and a card of the base rank may be built on like any other. "
        "Versions that forbid building on it are harder.",
    ),
)

GAMES: Mapping[str, NamedGame] = MappingProxyType({game.id: game for game in _NAMED})


def _letters(name: str) -> str:
    return re.sub(r"[\W_]+", "", plain(name))


_BY_SPELLING = {
    **{
        _letters(name + draw): GAMES[game]
        for name in ("Klondike", "Solitaire", "Klondike Solitaire")
        for game, draws in (
            ("klondike", ("", "Draw 1", "Draw One", "Turn 1", "Turn One")),
            ("klondike-3", ("Draw 3", "Draw Three", "Turn 3", "Turn Three", "by Threes")),
        )
        for draw in draws
    },
    **{_letters(name): game for game in _NAMED for name in (game.id, game.name)},
}


def find_game(name: object) -> NamedGame:
    """The game with this id or display name, in any letter case."""
    game = _BY_SPELLING.get(_letters(name)) if isinstance(name, str) else None
    if game is None:
        raise RulesError(f"There is no game called {quoted(name)}. Choose from {', '.join(GAMES)}.")
    return game
