"""A player of `play`, with no server: each method is one transaction on their storage."""

import io
from contextlib import contextmanager

from harp_solitaire.play.games import actions, dealing, own_games, wire
from harp_solitaire.play.results import listings
from harp_solitaire.play.results.statistics import statistics
from harp_solitaire.play.transfer import exports, imports, profiles
from harp_solitaire.store import players
from harp_solitaire.store.storage import SqlStorage

from .api import DEAL


def sql_transactions(database, most_games):
    """Transactions for a new player of a database."""
    with database.writing() as db:
        token = players.new_token(db, players.create(db))

    @contextmanager
    def transaction():
        with database.writing() as db:
            yield SqlStorage(db, players.holding(db, token), most_games)

    return transaction


class Player:
    def __init__(self, transaction):
        self.transaction = transaction

    def run(self, function, *arguments, **options):
        with self.transaction() as storage:
            return function(storage, *arguments, **options)

    def deal(self, *moves, elapsed_ms=0, **order):
        """Start a game, play any moves, and return its id."""
        order = dealing.Order(**{**({} if "pick" in order else {"deal": DEAL}), **order})
        game = self.run(dealing.start, order, dealing.choose(order)).id
        if moves:
            self.play(game, *moves, elapsed_ms=elapsed_ms)
        return game

    def play(self, game, *moves, **write):
        return self.act(game, *({"type": "play", "moves": [move]} for move in moves), **write)

    def act(self, game, *asked, **write):
        asked = [{"type": action} if isinstance(action, str) else action for action in asked]
        write = actions.Write(**{"revision": self.run(own_games.load, game).revision, **write})
        return wire.brief(self.run(actions.act, game, asked, write))

    def read(self, game):
        with self.transaction() as storage:
            return wire.whole(storage, own_games.load(storage, game))

    def figures(self, *names, game="harp"):
        figures = self.run(statistics, game)
        return tuple(figures[name] for name in names)

    def history(self):
        return self.run(listings.history, None, None, 200)["games"]

    def export(self):
        return self.run(exports.export).text

    def take(self, export):
        """Import, and say how many games had anything new."""
        return self.imported(export)["added"]

    def imported(self, export):
        return self.run(profiles.import_profile, imports.read(io.BytesIO(export.encode()), 1000))
