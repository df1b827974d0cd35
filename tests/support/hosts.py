"""Fixtures for browser tests: the two hosts, and a clean profile and browser for each test.

The hosts are a real server and the static site. A test runs on each host that HARP_TEST_HOSTS
names, unless it is marked `only_on` one. A folder's conftest.py imports all of this file.
"""

import os

import pytest

from support.device import device_client
from support.server import Server
from support.table import SIDEWAYS, Table

HOSTS = os.environ.get("HARP_TEST_HOSTS", "server").split(",")


def pytest_generate_tests(metafunc):
    if "host" in metafunc.fixturenames:
        only = metafunc.definition.get_closest_marker("only_on")
        metafunc.parametrize("host", only.args if only else HOSTS)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """Starting a server and loading its solver takes longer than most tests do."""
    with Server(tmp_path_factory.mktemp("server"), contact="keeper@example.org") as running:
        yield running


@pytest.fixture
def server(shared_server):
    """A test may kill the server, and fail before it starts it again."""
    return shared_server if shared_server.process.poll() is None else shared_server.start()


@pytest.fixture
def sit(chromium, host, request):
    """A function that seats the player at a new page. Its other keywords are their settings.

    On the server each page has a browser of its own. The site keeps its games in the browser, so
    there the pages are tabs of one browser, unless `alone` is true.
    """
    running, contexts, faults = request.getfixturevalue(host), [], []
    shared = not request.node.get_closest_marker("only_on")
    client = running.client() if host == "server" else None
    if client:
        client.delete("/api/player").raise_for_status()

    def sit_down(
        size=SIDEWAYS,
        *,
        animated=False,
        alone=False,
        service_workers="block",
        locale="en-US",
        **settings,
    ):
        nonlocal client
        if host == "server" or alone or not contexts:
            contexts.append(
                chromium.new_context(
                    base_url=running.url,
                    has_touch=True,
                    locale=locale,
                    permissions=["clipboard-read", "clipboard-write"],
                    service_workers=service_workers,
                )
            )
            contexts[-1].on("weberror", lambda fault: faults.append(fault.error))
        client = client or device_client(contexts[0], running, native=shared)
        if settings:
            client.put("/api/settings", json=settings).raise_for_status()
        page = contexts[-1].new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(reduced_motion="no-preference" if animated else "reduce")
        return Table(page, client)

    yield sit_down
    for opened in [*contexts, *filter(None, [client])]:
        opened.close()
    assert not faults


@pytest.fixture
def table(sit):
    return sit()


@pytest.fixture
def warm(host, request):
    if host == "server":
        server = request.getfixturevalue("server")
        with server.client() as client:
            server.warm_up(client)
