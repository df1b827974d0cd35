"""Every test here runs on each kind of storage."""

import itertools
from contextlib import closing

import pytest

from harp_solitaire.play import clock
from harp_solitaire.play.storage.memory import MemoryStorage
from harp_solitaire.store.database import Database, database_url
from support.player import Player, sql_transactions
from support.postgres import postgres  # noqa: F401

CHRISTMAS_2026 = 1_798_200_000_000


@pytest.fixture(autouse=True, scope="module")
def _no_two_things_happen_at_once():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(clock, "now_ms", itertools.count(CHRISTMAS_2026).__next__)
        yield


@pytest.fixture(scope="session", params=["memory", "sqlite", "postgres"])
def new_player(request, tmp_path_factory):
    if request.param == "memory":
        yield lambda most_games=1000: Player(MemoryStorage(most_games).transaction)
        return
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgres" else ""
    with closing(Database(database_url(url, tmp_path_factory.mktemp("play")))) as database:
        yield lambda most_games=1000: Player(sql_transactions(database, most_games))


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def elsewhere(new_player):
    """The same person on another device."""
    return new_player()
