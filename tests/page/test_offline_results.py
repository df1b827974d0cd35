"""Results and scores of play while the server is out of reach."""

import re

import pytest
from playwright.sync_api import expect

from support.table import Table
from support.wins import WINS

pytestmark = [pytest.mark.slow, pytest.mark.only_on("server")]

NUMBER, WIN = WINS["harp"]


def win_offline(table, left):
    """Returns the game as the server has it."""
    game = table.resume("harp", NUMBER, WIN[:-left]).stored()
    table.page.context.set_offline(True)
    for move in WIN[-left:]:
        table.drag(move)
    expect(table.dialog).to_contain_text("You won!")
    return game


def go_another_way(table, game):
    """It takes moves back, so no copy of this game can be a clean win."""
    actions = [{"type": "rewind", "to": 2}, {"type": "play", "moves": ["draw"]}]
    body = {"actions": actions, "revision": game["revision"]}
    table.client.post(f"/api/games/{game['id']}/actions", json=body).raise_for_status()


def figures(table):
    found = table.client.get("/api/statistics?game=harp").json()
    return found["played"], found["won"], found["clean_wins"]


@pytest.mark.parametrize("left", [1, 3])
def test_the_win_counts_though_another_device_moved_first(table, left):
    game = win_offline(table, left)
    go_another_way(table, game)
    table.page.context.set_offline(False)
    expect(table.dialog).to_contain_text("You have won 1 of 1")
    expect(table.dialog).to_contain_text("your win is kept as a separate game")
    table.agrees()
    table.client.post("/api/games", json={"deal": "2"}).raise_for_status()
    assert figures(table) == (1, 1, 0)
    assert table.client.get(f"/api/games/{game['id']}").json()["moves"] == ["draw"] * 3


def test_the_win_counts_though_only_the_move_before_it_got_through(table):
    game, blocked, won = table.resume("harp", NUMBER, WIN[:-2]).stored(), set(), False

    def carry(route):
        is_first = route.request.post_data_json["revision"] == game["revision"]
        if won and is_first:
            return route.continue_()
        blocked.add("the move" if is_first else "the win")
        return route.abort()

    table.page.route("**/actions", carry)
    table.drag(WIN[-2])
    table.until(lambda: "the move" in blocked)
    table.drag(WIN[-1])
    expect(table.dialog).to_contain_text("You won!")
    won = True
    table.until(lambda: "the win" in blocked)
    go_another_way(table, table.client.get(f"/api/games/{game['id']}").json())
    table.page.unroute("**/actions")
    expect(table.dialog).to_contain_text("your win is kept as a separate game")
    assert figures(table) == (1, 1, 0)


def test_the_win_counts_though_its_tab_was_closed_too(table):
    context, game = table.page.context, win_offline(table, 2)
    table.page.close()
    go_another_way(table, game)
    context.set_offline(False)
    again = Table(context.new_page(), table.client).visit("/")
    expect(again.panel).to_contain_text("This game is won.")
    assert figures(table) == (1, 1, 0)


def test_no_score_shows_until_the_right_one_is_known(sit):
    table = sit(scoring="vegas")
    win_offline(table, 2)
    expect(table.dialog).not_to_contain_text("$")
    expect(table.page.locator("#score")).to_be_hidden()
    table.page.context.set_offline(False)
    expect(table.dialog).to_contain_text(re.compile(r"Score\s*\$416\s*Total\s*\$416"))


def test_vegas_scoring_chosen_offline_is_saved_with_the_moves(table):
    table.deal().page.context.set_offline(True)
    table.button("Settings").click()
    table.dialog.get_by_role("radio", name="Vegas").check()
    table.page.keyboard.press("Escape")
    table.drag("AC:2-f")
    table.page.context.set_offline(False)
    table.agrees()
    table.saved("harp", 5, ["draw"])
    assert table.client.get("/api/balance").json()["balance"] == -99 - 104
