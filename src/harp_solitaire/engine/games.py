"""The named games. Their ids are permanent."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from ..messages import Message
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
