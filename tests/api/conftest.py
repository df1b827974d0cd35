"""The two hosts: a real server, and the device's Python, natively or in the site's own worker."""

from types import SimpleNamespace

import httpx
import pytest

from harp_solitaire.site.device.dispatch import Dispatcher
from support.contract import fill
from support.device import device_client
from support.server import Server
from support.site import StaticHost


def native_device():
    dispatcher = Dispatcher()

    def answer(request):
        address = request.url.raw_path.decode().removeprefix("/api")
        body = SimpleNamespace(to_bytes=request.read)
        dispatcher.prepare(request.method, address, body, lambda: False, lambda share: None)
        status, _, text = dispatcher.finish().partition(" ")
        return httpx.Response(int(status), text=text)

    return httpx.Client(base_url="http://device", transport=httpx.MockTransport(answer))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("contract")) as running, running.client() as client:
        running.warm_up(client)
        yield client


@pytest.fixture(scope="module", params=["native", "site"])
def device(request):
    if request.param == "native":
        yield native_device()
        return
    with StaticHost(request.getfixturevalue("built_site")) as site:
        context = request.getfixturevalue("chromium").new_context(service_workers="block")
        yield device_client(context, site)
        context.close()


@pytest.fixture(scope="module")
def profile():
    """The export of the player whom every case starts from."""
    client = native_device()
    fill(client)
    return client.get("/api/export").content


@pytest.fixture
def hosts(server, device, profile):
    for client in (server, device):
        client.delete("/api/player").raise_for_status()
        client.post("/api/import", content=profile).raise_for_status()
    return server, device
