"""The static site in Chromium, as a player meets it: downloads, starts, hints, memory and kills.

python benchmarks/static_site.py [--visits 7] [--games 0] [--kills 0]

`--games` stores that many finished games first. `--kills` runs only the kill trial.
"""

import argparse
import gzip
import json
import statistics
import sys
import tempfile
from itertools import islice
from pathlib import Path

import psutil
from playwright.sync_api import BrowserContext, BrowserType, Page, sync_playwright

from harp_solitaire import record_json, record_text
from harp_solitaire.site.build import build

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.api import WIN
from support.browser import launch_with_profile
from support.browser_kills import play_through_kills
from support.device import device_client
from support.players import learners_games
from support.site import StaticHost
from support.site_modules import add_modules

# Both times run from the start of the navigation. Hint is pressed as soon as there are cards.
START = """
  window.times = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`No hint came: ${document.body.innerText}`)), 60_000);
    let cards;
    new MutationObserver(() => {
      if (!cards && document.querySelector("[data-card]")) {
        cards = performance.now();
        setTimeout(() => document.querySelector("#hint").click());
      }
      if (document.querySelector("[data-panel=hint] .source")) resolve([cards, performance.now()]);
    }).observe(document, { childList: true, subtree: true });
  });
"""
HINTS = """async () => {
  const until = (found) => new Promise((resolve) => {
    const watch = new MutationObserver(() => found() && (watch.disconnect(), resolve()));
    if (found()) resolve();
    else watch.observe(document, { childList: true, subtree: true, attributes: true });
  });
  const times = [];
  while (times.length < 250) {
    await until(() => document.documentElement.dataset.saved === "true");
    const began = performance.now();
    document.querySelector("#hint").click();
    await until(() => document.querySelector("[data-panel=hint] .source, [data-panel=finish]"));
    times.push(performance.now() - began);
    const play = document.querySelector("[data-panel=hint] .primary");
    if (!play || !document.querySelector("[data-hinted], .hinted")) break;
    play.click();
  }
  return times;
}"""
OPEN = """async (record) => (await modules.api("/records", new Blob([record]))).id"""
# The player pauses after every ten moves but the last ten, for as long as the worker needs.
PLAY = """async ({ deal, moves }) => {
  const { api, submit } = modules;
  const [{ id }, pauses] = [await api("/games", { deal }), []];
  for (let at = 0; at < moves.length; at += 10) {
    const began = performance.now();
    await new Promise((report) => submit({ job: { prefetch: id }, search: true, report }));
    pauses.push(performance.now() - began);
    const actions = moves.slice(at, at + 10).map((move) => ({ type: "play", moves: [move] }));
    await api(`/games/${id}/actions`, { actions, revision: at });
  }
  return [id, pauses.reduce((sum, pause) => sum + pause)];
}"""
# When the sketch, the settled graph, the last key moment and the story came.
ANALYSIS = """async (id) => {
  const { api, request } = modules;
  const [began, times] = [performance.now(), [null, null, null, null]];
  await api(`/games/${id}/sketch`, {});
  times[0] = performance.now() - began;
  const { body } = await request(`/games/${id}/analysis`, {});
  let rest = "";
  for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
    const lines = (rest + chunk).split("\\n");
    rest = lines.pop();
    for (const { so_far, analysis } of lines.map((line) => JSON.parse(line))) {
      const came = [so_far && !so_far.moments.length, so_far?.moments.length, analysis];
      if (came.some(Boolean)) times[1 + came.findIndex(Boolean)] = performance.now() - began;
    }
  }
  if (!times[3]) throw new Error("The review did not end.");
  return times;
}"""
# No win or proof is found in these, so each review searches for all of its time.
SEARCHES = """async () => {
  const { api, request } = modules;
  const rules = { decks: 4, columns: 12, passes: 2, draw: 3, runs: "none" };
  for (const deal of ["1", "2", "3"]) {
    const { id } = await api("/games", { deal, rules });
    await (await request(`/games/${id}/review`, {})).text();
  }
}"""


def compressed(paths: list[Path]) -> float:
    return sum(len(gzip.compress(path.read_bytes())) for path in paths) / 1000


def store_site(context: BrowserContext, site: StaticHost) -> None:
    page = context.new_page()
    page.goto("./#/play/harp/617")
    page.wait_for_selector("html[data-offline=ready]", state="attached")
    everything = [
        path for path in site.folder.rglob("*") if path.is_file() and path.suffix != ".jpg"
    ]
    print(f"the whole site: {compressed(everything):,.0f} kB")


def store_games(context: BrowserContext, site: StaticHost, count: int) -> None:
    client = device_client(context, site)
    made = client.post("/api/games", json={"deal": "1"}).json()
    actions = [{"type": "play", "moves": [move]} for move in WIN]
    for at in range(0, len(actions), 50):
        batch = {"actions": actions[at : at + 50], "revision": at}
        client.post(f"/api/games/{made['id']}/actions", json=batch).raise_for_status()
    export = client.get("/api/export").json()
    won = export["games"][-1]
    export["games"] = [won | {"id": f"{n:016x}", "won_at": n + 1} for n in range(count)]
    client.post("/api/import", content=json.dumps(export)).raise_for_status()
    client.post("/api/games", json={"deal": "2"})


def return_visits(browser: BrowserType, profile: str, site: StaticHost, count: int) -> None:
    times = []
    for _ in range(count):
        with launch_with_profile(browser, profile, base_url=site.url) as context:
            page = context.pages[0]
            page.add_init_script(START)
            page.goto("./")
            times.append(page.evaluate("times"))
    for what, each in zip(("playable", "first hint"), zip(*times, strict=True), strict=True):
        print(f"offline, {what}: median {statistics.median(each):.0f} ms, most {max(each):.0f} ms")


def hints(page: Page) -> None:
    times = []
    for deal in range(3, 7):
        page.goto("about:blank")
        page.goto(f"./#/play/harp/{deal}")
        page.wait_for_selector("html[data-saved=true]:not([data-starting])", state="attached")
        times += page.evaluate(HINTS)
    middle, high = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(f"{len(times)} hints, press to words: median {middle:.0f} ms, 99% within {high:.0f} ms")


def analyses(page: Page, site: StaticHost, *, just_played: bool) -> None:
    page.goto("./strategy.html")  # The worker is a new one, and has nothing cached.
    add_modules(page, site)
    times, pauses = [], []
    for game in islice(learners_games("harp", least_moves=270), 12):
        if just_played:
            game_id, paused = page.evaluate(PLAY, record_json(game))
            pauses.append(paused)
        else:
            game_id = page.evaluate(OPEN, record_text(game))
        times.append(page.evaluate(ANALYSIS, game_id))
    if just_played:
        middle, most = statistics.median(pauses), max(pauses)
        print(f"games just played, prefetching: median {middle:.0f} ms, most {most:.0f} ms")
    parts = ("first graph", "settled graph", "last moment", "story")
    for what, column in zip(parts, zip(*times, strict=True), strict=True):
        each = [time for time in column if time is not None]  # A game may have no key moment.
        middle, most = statistics.median(each), max(each)
        print(f"{len(each)} reviews, {what}: median {middle:.0f} ms, most {most:.0f} ms")


def memory(page: Page) -> None:
    """Run after `analyses`, in the same page and worker."""
    page.evaluate(SEARCHES)
    tabs = [
        p for p in psutil.Process().children(True) if "--type=renderer" in " ".join(p.cmdline())
    ]
    tab = max((tab.memory_full_info() for tab in tabs), key=lambda memory: memory.rss)
    sizes = f"{tab.uss / 1e6:.0f} MB of its own, {tab.rss / 1e6:.0f} MB with what it shares"
    print(f"the tab's process after three long reviews: {sizes}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("--visits", 7), ("--games", 0), ("--kills", 0)):
        parser.add_argument(name, type=int, default=default)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as root, sync_playwright() as playwright:
        site, browser, profile = StaticHost(root), playwright.chromium, f"{root}/profile"
        build(site.folder)
        with site:
            if options.kills:
                saved = play_through_kills(browser, site, profile, options.kills)
                print(f"{options.kills} kills: none of {saved} moves shown as saved was lost")
                return
            with launch_with_profile(browser, profile, base_url=site.url) as context:
                store_site(context, site)
                if options.games:
                    store_games(context, site, options.games)
        return_visits(browser, profile, site, options.visits)
        with launch_with_profile(browser, profile, base_url=site.url) as context:
            hints(context.pages[0])
            for just_played in (False, True):
                analyses(context.pages[0], site, just_played=just_played)
            memory(context.pages[0])


if __name__ == "__main__":
    main()
