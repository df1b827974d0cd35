"""Real Chromium for the browser tests, and axe-core to audit its pages."""

import os
import shutil
from pathlib import Path
from typing import get_args

from playwright.sync_api import sync_playwright

from harp_solitaire.page.bundle import STATIC
from harp_solitaire.play.transfer.carried_settings import CHOICES

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

# The headless shell is the same engine without the window, and starts each test far sooner.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)


def find_chromium():
    """HARP_TEST_CHROMIUM, or one on the PATH. None leaves the choice to Playwright's download."""
    installed = next(filter(None, map(shutil.which, _NAMES)), None)
    return os.environ.get("HARP_TEST_CHROMIUM") or installed


_FLAGS = ["--disable-gpu", "--disable-quic"]


def launch_chromium(playwright):
    return launch_with_flags(playwright.chromium)


def launch_with_flags(browser_type, *flags):
    return browser_type.launch(executable_path=find_chromium(), args=[*_FLAGS, *flags])


def launch_with_profile(browser_type, folder, **options):
    """A browser whose storage is on disk, and so is there at its next start."""
    return browser_type.launch_persistent_context(
        folder, executable_path=find_chromium(), args=_FLAGS, reduced_motion="reduce", **options
    )


def with_source(page):
    """Let the page import single modules from /source/. A host serves them only joined."""
    page.route(
        "**/source/**",
        lambda route: route.fulfill(path=STATIC / route.request.url.split("/source/")[1]),
    )
    return page


_AUDIT = """async ([themes, whole]) => {
  const { dataset } = document.documentElement, own = dataset.table, found = [];
  for (const theme of themes) {
    dataset.table = theme;
    const only = whole && theme === themes[0] ? {} : { runOnly: ["cat.color"] };
    const rules = { "color-contrast-enhanced": { enabled: false } };
    const { violations } = await axe.run({ resultTypes: ["violations"], rules, ...only });
    for (const { id, nodes } of violations)
      for (const { target, failureSummary } of nodes)
        found.push(`${id} at ${target}, on ${theme}: ${failureSummary}`);
  }
  dataset.table = own;
  return found;
}"""
_THEMES = get_args(CHOICES["table"])
_FOLLOWING_THE_SYSTEM = ("felt", "ocean", "claret")


def violations_in_every_theme(page):
    """All that axe finds on the page as it stands. A theme changes only colours."""
    if not page.evaluate("'axe' in window"):
        # Evaluated, since the page's Content-Security-Policy refuses a script tag.
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate(_AUDIT, [_THEMES, True])
    dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    page.emulate_media(color_scheme="light" if dark else "dark")
    found += page.evaluate(_AUDIT, [_FOLLOWING_THE_SYSTEM, False])
    page.emulate_media(color_scheme="dark" if dark else "light")
    return found


if __name__ == "__main__":  # ./check asks whether a browser starts.
    with sync_playwright() as started:
        launch_chromium(started).close()
