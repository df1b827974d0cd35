"""The solver and the coach in Chromium, against the same work done natively in the same run.

    python benchmarks/wasm.py

Each game's deals are played on one side and then on the other. The times include the Python round
the kernels, and follow one untimed deal, in which the browser optimises its machine code.
"""

import gzip
import inspect
import statistics
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from harp_solitaire import GAMES, advice
from harp_solitaire.site.runtime import build_runtime
from support import workloads
from support.browser import launch_chromium
from support.runtime import Worker, static_host

DEALS = list(range(1001, 1021))
NODES = 300_000
LONGEST_TASK = 900
"""In seconds. The hints of a whole game of Quadruple Harp take minutes."""
FIRST_HINT = """
import harp_solitaire.site.device.dispatch
from harp_solitaire import Game, advice
str(advice.hint(Game.deal("harp", 1)).move)
"""


def start(page, url):
    """A worker that has given its first hint, and the seconds to load Python and to that hint."""
    worker, began = Worker(page, url, LONGEST_TASK), time.perf_counter()
    worker.load()
    loaded = time.perf_counter()
    worker.run(FIRST_HINT)
    return worker, loaded - began, time.perf_counter() - began


def compare(worker, work, deals, *more):
    totals, same = [0.0, 0.0], 0
    for game in GAMES:
        worker.call(work, game, {}, [1], *more)
        native, here = workloads.timed(work, game, {}, deals, *more)
        browser, there = worker.call("timed", work, game, {}, deals, *more)
        same += sum(a == b for a, b in zip(native, browser, strict=True))
        totals = [totals[0] + here, totals[1] + there]
        print(f"  {game:<20}{here:6.2f} s{there:7.2f} s{there / here:6.2f}x", flush=True)
    played = len(GAMES) * len(deals)
    print(f"{work}: {same} of {played} the same, {totals[1] / totals[0]:.2f} times as long")
    return same == played


def measure(page, url):
    for visit in ("first", "second", "third"):
        worker, loaded, hinted = start(page, url)
        print(f"{visit} start: Python in {loaded:.2f} s, a hint in {hinted:.2f} s")
    worker.run(inspect.getsource(workloads))

    seconds = [each for game in GAMES for each in worker.call("hint_seconds", game, 2001)]
    cuts = statistics.quantiles(seconds, n=100)
    print(
        f"{len(seconds)} hints: median {cuts[49] * 1000:.1f} ms, "
        f"99% within {cuts[98] * 1000:.1f} ms, slowest {max(seconds) * 1000:.0f} ms"
    )
    same = compare(worker, "solved", DEALS, NODES) & compare(worker, "coached", DEALS[:3])

    print(f"WebAssembly memory so far: {worker.memory() / 2**20:.0f} MB")
    filled = filter(lambda found: found[0], (worker.call("fill_a_proof", n) for n in count(1)))
    for _ in range(3):
        nodes = next(filled)[1]
        print(f"after a proof filled its cap in {nodes:,} nodes: {worker.memory() / 2**20:.0f} MB")
    return same


def main():
    advice.warm_up()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "site")
        build_runtime(folder / "runtime", print)
        size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in folder.glob("runtime/*"))
        print(f"{size / 1e6:.2f} MB with gzip")
        with static_host(folder) as (url, _), sync_playwright() as playwright:
            same = measure(launch_chromium(playwright).new_page(), url)
    return 0 if same else "The browser's results differ."


if __name__ == "__main__":
    sys.exit(main())
