"""What lets the page lay out a deal before Python has started: all of a game but its shuffle."""

from typing import Any

from ..deals.gentle.collection import gentle_deals
from ..engine import Game, Rules
from ..engine.cards import DECK, RANKS
from ..engine.deals import lay_out
from ..engine.rulebook import rulebook
from ..play.games import wire
from ..play.games.saved import SavedGame
from ..play.storage.memory import MemoryStorage


def blank_deal(rules: Rules) -> dict[str, Any]:
    """In `layout`, each card is its place in the shuffled pack."""
    game = wire.whole(MemoryStorage(), SavedGame.dealt(Game.deal(rules.game, 1)))
    places = [str(place) for place in range(rules.pack_size)]
    return {
        "game": {**game, "id": None, "start": None, "position": None, "rulebook": None},
        "gentle": [str(number) for number in gentle_deals(rules)],
        "deck": DECK,
        "layout": lay_out(rules, places).to_json(),
        "rulebooks": {rank: rulebook(rules, rank) for rank in (RANKS if rules.wrap else "A")},
    }
