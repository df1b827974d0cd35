"""Firefox and WebKit each take a hint, open every dialog, and play a game to its win."""

from itertools import groupby

import pytest
from selenium.webdriver import ActionChains, Keys

from harp_solitaire import Game
from support.table import face_up, until
from support.webdriver import DrivenTable
from support.wins import WINS

DIALOGS = {
    ("Settings",): "Left hand",
    ("New",): "Every card moves alone",
    ("New", "Change the rules"): "Cards per draw",
    ("New", "All 19 games"): "Canfield",
    ("Menu", "Daily deals"): "28",
    ("Menu", "Puzzles"): "Make a place",
    ("Menu", "Play with real cards"): "Column 1: its face-up card",
    ("Menu", "Help", "Cards you have seen"): "not seen yet",
    ("Menu", "Your progress"): "Fewest moves",
    ("Menu", "Your progress", "Your games"): "Unfinished",
    ("Menu", "Share and open"): "Link that replays",
    ("Settings", "Your data"): "Export everything",
    ("Menu", "Report a problem"): "Your report",
    ("Menu", "Help", "Keyboard"): "Undo and redo",
}
"""The buttons that lead to each dialog, and words that it shows once it has loaded."""


def play(table, moves):
    """The stock and the aces are clicked, and all other cards dragged."""
    for move, alike in groupby(moves):
        if move in ("draw", "redeal") or move[0] == "A":
            table.click(*alike)
        else:
            for _ in alike:
                table.drag(move)
        assert table.shown() == face_up(table.game.position), move


@pytest.mark.only_on("server")
@pytest.mark.usefixtures("warm")
def test_a_whole_game(driver, server):
    number, moves = WINS["harp"]
    with server.client() as client:
        client.delete("/api/player").raise_for_status()
        client.put("/api/settings", json={"speed": "off"}).raise_for_status()
    table = DrivenTable(driver).visit(f"{server.url}/play/harp/{number}")
    table.game = Game.deal("harp", number)
    play(table, moves[:20])

    table.press("Hint")
    table.reads("#panel", "The coach wins")
    table.reload()
    assert table.shown() == face_up(table.game.position)

    for (first, *then), words in DIALOGS.items():
        table.press(first, "main")
        for name in then:
            table.press(name, "dialog")
        table.reads("dialog[open]", words)
        ActionChains(driver).send_keys(Keys.ESCAPE).perform()
        until(lambda: not table.text("dialog[open]"))

    play(table, moves[20:])
    table.reads("dialog[open]", "You have won 1 of 1")
    assert table.faults() == []
