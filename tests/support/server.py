"""The real server, as a subprocess on a spare port."""

import os
import re
import subprocess
import time
from pathlib import Path

import httpx

from .command import HARP


class Server:
    """`with Server(folder) as server:` runs `harp play`; `Server(folder, "serve")` hosts.

    Keywords are settings: `max_games=3` sets HARP_MAX_GAMES. A restart keeps the port and the data.
    """

    def __init__(self, folder, command="play", *flags, **settings):
        self.folder = Path(folder)
        self.data = self.folder / "data"
        self.port = 0
        self.process = None
        self._words = [command, *flags, *(["--no-browser"] if command == "play" else [])]
        # The solver loads when it is first needed, which most tests never do.
        self.settings = {"data_dir": self.data, "warm_up": False, **settings}

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """All that the server has printed since it last started."""
        return (self.folder / "server.log").read_text(encoding="utf-8")

    def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("HARP_")}
        own = {f"HARP_{k.upper()}": str(v) for k, v in self.settings.items() if v is not None}
        with (self.folder / "server.log").open("w") as log:
            self.process = subprocess.Popen(
                [*HARP, *self._words, "--port", str(self.port)],
                env=inherited | own,
                stdout=log,
                stderr=log,
            )
        self.port = int(self.wait_for_log(r"http://\S+:(\d+)/")[1])
        with self.client() as client:
            client.get("/healthz").raise_for_status()
        return self

    def wait_for_log(self, pattern):
        deadline = time.monotonic() + 90
        while not (found := re.search(pattern, self.log)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server never printed {pattern}:\n{self.log}")
            time.sleep(0.02)
        return found

    def stop(self):
        """Ask it to stop, and return its exit status."""
        self.process.terminate()
        try:
            return self.process.wait(30)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        return self.start()

    def client(self, **options):
        """A client with cookies of its own: on a hosted server, a new player."""
        # Plain HTTP needs no certificates, which are slow to load.
        return httpx.Client(base_url=self.url, timeout=90, trust_env=False, verify=False, **options)

    def warm_up(self, client):
        """Wait until the solver is ready."""
        deadline = time.monotonic() + 600
        # Judging a mistake waits for the solver before it looks for the puzzle, and stores nothing.
        body = {"id": "no such mistake", "moves": ["draw"]}
        while (answer := client.post("/api/puzzle/try", json=body)).status_code == 503:
            assert time.monotonic() < deadline, answer.text
        assert answer.status_code == 422, answer.text

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
