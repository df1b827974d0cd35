"""Reading the coach's figures off the screen."""

import re

from playwright.sync_api import expect

CHIP = re.compile(r"Coach wins \d+%")
"""The tutor's figure."""


def percents(text):
    return [int(figure) for figure in re.findall(r"(\d+)%", text)]


def stated_points(text):
    found = re.search(r"(\d+) points?", text)
    return found and int(found[1])


def tutors_chance(table):
    """Once the tutor has answered for the table as it lies."""
    chip = table.page.locator("#chance:not([aria-busy])")
    expect(chip).to_have_text(CHIP)
    return percents(chip.inner_text())[0]


def whole_review(table):
    """Wait, at the game's last move, until the review has nothing more to find."""
    expect(table.panel.locator(".words:not(:has(progress)) .accuracy")).to_be_visible(
        timeout=120_000
    )
