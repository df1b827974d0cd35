"""What the languages cost: a first visit and hints in each, against a checkout that has none.

python benchmarks/languages.py CHECKOUT [LANGUAGE...]
"""

import argparse
from collections import defaultdict
from pathlib import Path
from statistics import mean, median

from first_visit import ROOT, hosts, launch_chromium, visit
from playwright.sync_api import Browser, sync_playwright
from static_site import HINTS

from harp_solitaire.messages.languages import LANGUAGES

ROUNDS = 3


def hint_times(browser: Browser, url: str, language: str) -> list[float]:
    """From the press to the words, for each hint of one game."""
    with browser.new_context(locale=language, reduced_motion="reduce") as context:
        page = context.new_page()
        page.goto(f"{url}#/play/harp/3")
        page.wait_for_selector("html[data-saved=true]:not([data-starting])", state="attached")
        return page.evaluate(HINTS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("languages", nargs="*", default=[*LANGUAGES])
    options = parser.parse_args()
    with (
        hosts(options.checkout) as other,
        hosts(ROOT) as this,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        for host in ("server", "site"):
            runs = [("before", other[host], "en")]
            runs += [(language, this[host], language) for language in options.languages]
            visits, hints = defaultdict(list), defaultdict(list)
            for _ in range(ROUNDS):
                for name, url, language in runs:
                    visits[name].append(visit(browser, url, language))
                    if host == "site":  # A server would remember its plans from the last round.
                        hints[name].append(hint_times(browser, url, language))
            for name in visits:
                ms, requests, size, _ = map(median, zip(*visits[name], strict=True))
                came = f"first card at {ms:.0f} ms, {requests:.0f} requests, {size / 1000:.1f} kB"
                print(f"{host}, {name}: {came}", flush=True)
                if times := [*map(median, zip(*hints[name], strict=True))]:
                    took = f"median {median(times):.1f} ms, mean {mean(times):.1f} ms"
                    print(f"  {len(times)} hints: {took}")


if __name__ == "__main__":
    main()
