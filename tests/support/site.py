"""The static site: built once, on a plain file server, and reached as a browser reaches it."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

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
