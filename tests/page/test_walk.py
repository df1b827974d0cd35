"""A seeded random walk through the page. HARP_TEST_EXAMPLES=10 takes ten long ones."""

import os
import random

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game
from support.table import DESKTOP, PHONE, Table, face_up
from support.wins import WINS

pytestmark = pytest.mark.slow

EXAMPLES = int(os.environ.get("HARP_TEST_EXAMPLES", "0"))
ROUNDS = 4 if EXAMPLES else 2
DIALOGS = ["New deal", "Daily deals", "Statistics", "Your games", "Share and open", "Report a"]


class Walk:
    """Each step does one thing to `table.game`, the engine's copy, and the page must do no more."""

    def __init__(self, table, seed):
        self.table, self.page, self.random = table, table.page, random.Random(seed)
        self.online, self.results = True, {}
        number, moves = WINS["harp"]
        table.saved("harp", number, moves)
        table.saved("harp", 5, ["draw"])
        table.resume("harp", 617, ["draw"])

    def steps(self):
        """Every kind of step comes once in a round, among moves."""
        kinds = [
            *[self.move] * 8,
            *[self.double_tap, self.undo, self.dialog] * 2,
            *[self.reload, self.second_tab, self.offline, self.replay, self.end, self.new_deal],
        ]
        return self.random.sample(kinds, len(kinds))

    def check(self):
        table = self.table
        try:
            table.until(lambda: table.shown() == face_up(table.game.position))
        except AssertionError:
            pytest.fail(f"Other cards at {self.page.url}: {self.page.inner_text('body')}")
        table.until(table.focus_is_visible)
        if not self.online:
            return
        table.agrees()
        rows = table.client.get("/api/history", params={"limit": 100}).json()["games"]
        results = {row["id"]: row for row in rows if row["result"] == "won"}
        results |= {row["id"]: "a loss" for row in rows if row["counted_as_loss"]}
        assert len(results) >= 2
        assert {game: results.get(game) for game in self.results} == self.results
        self.results = results

    def any_move(self):
        moves = self.table.game.position.legal_moves()
        move = self.random.choice([move for move in moves if move.source[:1] != "f"])
        # Keys and taps take the first foundation that fits.
        return move._replace(target="f") if move.target[:1] == "f" else move

    def move(self):
        way, move = self.random.choice([self.table.drag, self.table.keys]), self.any_move()
        print(f"({way.__name__} {move})", end=" ")
        way(move)

    def double_tap(self):
        table, move = self.table, self.any_move()
        position = table.game.position
        if not move.card:
            table.double_tap(table.point("stock"))
            table.game.play(move)
            if table.game.position.stock:
                table.game.play("draw")
            return
        pile = position.pile(move.source)
        table.double_tap(table.point(move.source, len(pile) - 1 - pile[::-1].index(move.card)))
        shown = table.shown()
        choices = [other for other in position.legal_moves() if other[:2] == move[:2]]
        made = [other for other in choices if face_up(position.after(other)) == shown]
        # A tap never moves a whole column to a space.
        if made or pile[0] != move.card:
            table.game.play(made[0])

    def undo(self):
        if self.table.game.moves:
            self.table.button("Undo").press("Enter")
            self.table.game.undo()
            if self.random.random() < 0.5:
                self.check()
                self.page.keyboard.press("Control+y")
                self.table.game.redo()

    def dialog(self):
        self.table.menu(self.random.choice(DIALOGS))
        self.check()
        self.close(self.table.dialog)
        expect(self.table.dialog).to_be_hidden()

    def close(self, screen):
        table = self.table
        self.random.choice(
            [
                lambda: self.page.evaluate("history.back()"),
                lambda: self.page.keyboard.press("Escape"),
                lambda: table.double_tap(table.middle(table.button("Close", screen))),
            ]
        )()
        table.until(lambda: self.page.evaluate("history.state.screens.length") == 0)

    def reload(self):
        self.page.reload()

    def second_tab(self):
        other = Table(self.page.context.new_page(), self.table.client)
        other.game = self.table.game
        other.visit(f"/games/{self.table.stored()['id']}").keys(self.any_move())
        other.agrees()
        other.page.close()

    def offline(self):
        self.page.context.set_offline(True)
        self.online = False
        for step in self.random.choices([self.move, self.double_tap, self.undo, self.dialog], k=3):
            step()
            self.check()
        self.page.context.set_offline(False)
        self.online = True

    def replay(self):
        table, (number, moves) = self.table, WINS["harp"]
        table.menu("Your games")
        table.button("Replay", table.row("win")).click()
        table.button("Previous move").click()
        self.page.keyboard.press("d")
        won = Game.deal("harp", number)
        for move in moves[:-1]:
            won.play(move)
        table.until(lambda: table.shown() == face_up(won.position))
        assert table.focus_is_visible()
        self.page.evaluate("history.back()")
        table.until(lambda: self.page.evaluate("history.state.screens.length") == 0)

    def end(self):
        self.move()
        self.table.menu("End the game as a loss")
        self.table.double_tap(self.table.point("stock"))
        self.check()
        self.table.button("Play on").click()

    def new_deal(self):
        number = self.random.randrange(1000, 30_000)
        self.table.button("New").click()
        self.table.dialog.get_by_label("by number").fill(str(number))
        self.table.button("Deal", self.table.dialog).click()
        expect(self.table.dialog).to_be_hidden()
        self.table.game = Game.deal("harp", number)


@pytest.mark.parametrize("seed", range(EXAMPLES or 2))
def test_a_random_walk(sit, seed):
    walk = Walk(sit(DESKTOP if seed % 2 else PHONE), seed)
    walk.check()
    for _ in range(ROUNDS):
        for step in walk.steps():
            print(step.__name__, end=" ")  # Shown if the walk fails.
            step()
            walk.check()
