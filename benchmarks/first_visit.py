"""A newcomer's first visit on a throttled phone, on both hosts, beside another checkout's.

python benchmarks/first_visit.py [--against CHECKOUT] [--lighthouse PROGRAM] [--visits 5]

`--lighthouse` is the path of Lighthouse's command, which you install yourself.
"""

import argparse
import gzip
import json
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from unittest.mock import patch

from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))
from support.browser import find_chromium, launch_chromium  # noqa: E402
from support.command import HARP  # noqa: E402
from support.server import Server  # noqa: E402

# Lighthouse's own figures for a slow phone.
NETWORK = {"latency": 150, "downloadThroughput": 204_800, "uploadThroughput": 96_000}
SLOWDOWN = 4
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}

# The time of the first face-up card, and all that had come by then.
FIRST_CARD = """
  window.first = new Promise((resolve) => new MutationObserver(() => {
    if (!document.querySelector("[data-card]")) return;
    const came = ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind));
    const size = came.reduce((sum, each) => sum + each.transferSize, 0);
    resolve([performance.now(), came.length, size]);
  }).observe(document, { childList: true, subtree: true }));
"""
RANK = """() => {
  const rank = document.querySelector('[data-in="1"] .art-rank');
  const pen = parseFloat(getComputedStyle(rank).strokeWidth);
  return (rank.getBBox().height + pen) * rank.closest(".card").offsetWidth / 100;
}"""


class Compressing(SimpleHTTPRequestHandler):
    """As a usual static host answers: compressed, and on a connection that it keeps open."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(compressed(path))))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.wfile.write(compressed(path))
        return None

    def log_message(self, *_: object) -> None:
        pass


@cache
def compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


@contextmanager
def hosts(checkout: Path) -> Iterator[dict[str, str]]:
    """The address of each host of a checkout."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        handler = partial(Compressing, directory=str(folder / "site"))
        files = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), handler))
        files.socket.listen(128)
        files.handle_error = lambda *_: None  # A visit ends while Python is on its way.
        threading.Thread(target=files.serve_forever, daemon=True).start()
        stack.callback(files.shutdown)
        url = f"http://127.0.0.1:{files.server_port}/"
        with patch.dict(os.environ, PYTHONPATH=str(checkout / "src")):
            build = [*HARP, "build", folder / "site", "--url", url]
            subprocess.run(build, check=True, capture_output=True)
            server = stack.enter_context(Server(folder, "serve"))
        yield {"server": f"{server.url}/", "site": url}


def visit(browser: Browser, url: str, language: str = "en") -> list[float]:
    with browser.new_context(**PHONE, locale=language) as context:
        page = context.new_page()
        throttle = context.new_cdp_session(page)
        throttle.send("Network.enable")
        throttle.send("Network.emulateNetworkConditions", {"offline": False, **NETWORK})
        throttle.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.add_init_script(FIRST_CARD)
        page.goto(url)
        return [*page.evaluate("first"), page.evaluate(RANK)]


def scores(lighthouse: Path, url: str) -> str:
    command = [
        lighthouse,
        url,
        "--quiet",
        "--output=json",
        "--chrome-flags=--headless --no-sandbox",
    ]
    run = subprocess.run(
        command, env=os.environ | {"CHROME_PATH": find_chromium()}, capture_output=True, check=True
    )
    report = json.loads(run.stdout)
    audits = {name: audit["score"] for name, audit in report["audits"].items()}
    failed = [name for name, score in audits.items() if score is not None and score < 0.9]
    named = (f"{each['title']} {100 * each['score']:.0f}" for each in report["categories"].values())
    return f"{', '.join(named)} (short in: {', '.join(failed)})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path)
    parser.add_argument("--lighthouse", type=Path)
    parser.add_argument("--visits", type=int, default=5)
    options = parser.parse_args()
    checkouts = {"this": ROOT} | ({"other": options.against} if options.against else {})
    with ExitStack() as stack:
        urls = {
            f"{name} {host}": url
            for name, checkout in checkouts.items()
            for host, url in stack.enter_context(hosts(checkout)).items()
        }
        for host in ("server", "site"):
            urls[f"this {host}, Klondike's page"] = urls[f"this {host}"] + "games/klondike.html"
        with sync_playwright() as playwright, launch_chromium(playwright) as browser:
            visits = {name: [] for name in urls}
            for _ in range(options.visits):
                for name, url in urls.items():
                    visits[name].append(visit(browser, url))
        for name, url in urls.items():
            ms, requests, size, rank = map(median, zip(*visits[name], strict=True))
            came = f"{requests:.0f} requests, {size / 1000:.0f} kB"
            print(f"{name}: first card at {ms:.0f} ms, after {came}; ranks {rank:.1f} px high")
            if options.lighthouse:
                print(f"{name}: {scores(options.lighthouse, url)}", flush=True)


if __name__ == "__main__":
    main()
