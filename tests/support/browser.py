"""Real Chromium for the browser tests, and axe-core to audit its pages."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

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


def serious_violations(page):
    """What axe finds serious or critical on the page as it stands, a line for each element."""
    # Evaluated, since the page's Content-Security-Policy refuses a script tag.
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


if __name__ == "__main__":  # ./check asks whether a browser starts.
    with sync_playwright() as started:
        launch_chromium(started).close()
