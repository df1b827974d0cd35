"""A real server for each module, and a clean profile and browser for each test."""

import pytest

from support.server import Server
from support.table import SIDEWAYS, Table


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), contact="keeper@example.org") as running:
        yield running


@pytest.fixture
def sit(chromium, server):
    """Opens a browser of its own. Keywords are the player's settings."""
    contexts, faults = [], []

    def sit_down(size=SIDEWAYS, *, animated=False, **settings):
        if settings:
            client.put("/api/settings", json=settings).raise_for_status()
        context = chromium.new_context(
            base_url=server.url,
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            reduced_motion="no-preference" if animated else "reduce",
            permissions=["clipboard-read", "clipboard-write"],
        )
        context.on("weberror", lambda fault: faults.append(fault.error))
        contexts.append(context)
        return Table(context.new_page(), client)

    with server.client() as client:
        client.delete("/api/player").raise_for_status()
        yield sit_down
        for context in contexts:
            context.close()
    assert not faults


@pytest.fixture
def table(sit):
    return sit()


@pytest.fixture
def warm(server):
    with server.client() as client:
        server.warm_up(client)
