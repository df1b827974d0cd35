"""Reading the coach's figures off the screen, and a move that lowers them."""

import re
from functools import cache

from playwright.sync_api import expect

from harp_solitaire import Game
from harp_solitaire.advice.analysis.tutoring import remark
from support.players import played_by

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
    expect(table.panel.locator(".words:not(:has(progress)) .key")).to_be_visible(timeout=120_000)


@cache
def stopped_move():
    """A deal, its opening moves, and a build from the waste after them that the tutor stops."""
    for number in range(1, 100):
        game = Game.deal("harp", number)
        for move in played_by("greedy", "harp", number, most=15).moves:
            before = [*map(str, game.moves)]
            game.play(move)
            if move.source != "w" or not move.target.isdigit():
                continue
            if remark(game, 1).mistake:
                return number, before, str(move)
            game.play(move)  # The tutor takes back the move that it judges.
    raise AssertionError("The tutor stops none of those builds.")
