import pytest

from support.postgres import new_database, postgres  # noqa: F401
from support.server import Server


@pytest.fixture(scope="session")
def hosted(new_database, tmp_path_factory):  # noqa: F811
    """One public server for each kind of database. Every client of it is a new player."""
    settings = {"database_url": new_database(), "player_rate": 10_000, "address_rate": 100_000}
    with Server(tmp_path_factory.mktemp("hosted"), "serve", **settings) as server:
        yield server
        assert "Traceback" not in server.log


@pytest.fixture
def player(hosted):
    with hosted.client() as client:
        yield client


@pytest.fixture
def stranger(hosted):
    with hosted.client() as client:
        yield client


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    """`harp play`, whose one profile is shared by the tests that use it."""
    with Server(tmp_path_factory.mktemp("home")) as server:
        yield server
        assert "Traceback" not in server.log


@pytest.fixture
def owner(home):
    with home.client() as client:
        yield client
