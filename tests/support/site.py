"""The static site: built once, on a plain file server, and reached as a browser reaches it."""

import base64
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest

from .command import harp

PATH = "any/path"


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_response(self, code, message=None):
        self.server.answered.append((self.path, code))
        super().send_response(code, message)


class StaticHost:
    """Serves the site under a path, with no header or rewrite of its own. It can be restarted."""

    def __init__(self, root):
        self.root, self.port, self.answered = Path(root), 0, []
        self.folder = self.root / PATH
        self._server = None

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def url(self):
        return f"{self.origin}/{PATH}/"

    @property
    def version(self):
        return next(self.folder.glob("v-*")).name

    def start(self):
        handler = partial(_Files, directory=self.root)
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), handler, False)
        self._server.request_queue_size = 128
        self._server.answered, self._server.handle_error = self.answered, lambda *_: None
        self._server.server_bind(), self._server.server_activate()
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown(), self._server.server_close()
        self._server = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The root of a file server that has the site."""
    root = tmp_path_factory.mktemp("site")
    built = harp("build", root / PATH, "--contact", "keeper@example.org")
    assert built.status == 0, built.err
    return root


@pytest.fixture
def site(built_site):
    with StaticHost(built_site) as host:
        yield host


_ASK = """async ([folder, method, path, body]) => {
  const { deviceFetch, storedProfile } = await import(`${folder}/site/table/requests.js`);
  // The current game can be read as it is stored, which spares starting a second Python.
  const { table } = (await storedProfile()) ?? {};
  if (method === "GET" && path === `/games/${table?.id}`) return [200, JSON.stringify(table)];
  const bytes = Uint8Array.from(atob(body), (letter) => letter.charCodeAt(0));
  const answer = await deviceFetch(path, { method, body: new Blob([bytes]) });
  return [answer.status, await answer.text()];
}"""


def device_client(context, host):
    """An HTTP client for the API on a browser's own device. It is another tab of that browser."""
    tabs = []

    def answer(request):
        if not tabs:
            tabs.append(context.new_page())
            tabs[0].goto(f"{host.url}strategy.html")
        path = request.url.raw_path.decode().removeprefix("/api")
        body = base64.b64encode(request.read()).decode()
        status, text = tabs[0].evaluate(_ASK, [host.url + host.version, request.method, path, body])
        return httpx.Response(status, text=text)

    return httpx.Client(base_url="http://device", transport=httpx.MockTransport(answer))
