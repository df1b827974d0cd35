"""Playing on the static site in a browser that is killed again and again."""

import contextlib
import random

import psutil
from playwright.sync_api import Error, expect

from .browser import launch_with_profile
from .site_modules import add_modules
from .table import Table

# Each key draws or redeals, in a game whose stock goes round for ever.
_PLAY = """() => {
  window.saved = 0;
  const moves = () => parseInt(document.querySelector("#moves").textContent.replace(",", ""));
  new MutationObserver(() => {
    if (document.documentElement.dataset.saved === "true") window.saved = moves();
  }).observe(document.documentElement, { attributeFilter: ["data-saved"] });
  return moves();
}"""
_STORED = "modules.storedProfile().then(({ table }) => table.moves.length)"


def play_through_kills(browser_type, site, profile, kills, seed=0):
    """Returns how many moves were shown as saved. Each is there as soon as the page next opens."""
    chance, saved = random.Random(seed), 0
    for number in range(kills + 1):
        context = launch_with_profile(browser_type, profile, base_url=site.url)
        table = Table(context.pages[0], None).visit("./#/play/klondike/1")
        page = table.page
        assert page.evaluate(_PLAY) >= saved, f"Kill {number} lost a move."
        expect(page.locator("html")).to_have_attribute("data-saved", "true")
        expect(page.locator("html")).not_to_have_attribute("data-starting", "")
        add_modules(page, site)
        assert page.evaluate(_STORED) >= saved, f"Kill {number} lost a move from IndexedDB."
        if number == kills:
            context.close()
            return saved
        for _ in range(chance.randint(4, 12)):
            page.wait_for_timeout(chance.choice([0, 5, 60, 120]))
            page.keyboard.press("d")
        saved = max(saved, page.evaluate("window.saved"))
        _kill(profile)
        with contextlib.suppress(Error):
            context.close()
    return saved


def _kill(profile):
    """The browser that this process started with that profile, and all of its own processes."""
    for child in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            if f"--user-data-dir={profile}" in child.cmdline():
                family = [child, *child.children(recursive=True)]
                break
    else:
        raise AssertionError("The browser was not found.")
    for process in family:
        with contextlib.suppress(psutil.Error):
            process.kill()
