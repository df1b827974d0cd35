"""A seeded random walk through the page, among all that can go wrong beneath it."""

import datetime
import itertools
import random
from collections import Counter
from contextlib import contextmanager

from playwright.sync_api import expect

from harp_solitaire import Game, advice
from harp_solitaire.advice.puzzles.collection import find
from harp_solitaire.advice.puzzles.course import LESSONS
from support.mishaps import WAYS_TO_CLOSE, clear_caches, close_databases
from support.table import Table, face_up
from support.wins import WINS

DIALOGS = [
    "New deal",
    "Daily deals",
    "Your progress",
    "Your games",
    "Share and open",
    "Report a",
    "Keyboard",
]
DETOURS = [[], ["Change the rules", "Use these rules"], ["All 19 games", "Harp"]]
"""Buttons that lead from New deal to another dialog and back."""
FIRST_DAILY = datetime.date(2026, 1, 31)
"""Each later daily of a walk is that of the day before."""
PAGE_OF_GAMES = 30
CARDS_AT_REST = """() => !document.getAnimations().some(({ effect, playState }) =>
  playState === "running" && effect.target.matches("[data-in]"))"""


class Walk:
    """Each step does one thing to `table.game`, the engine's copy, and the page must do no more.

    Only some steps wait for the host, so the others may strike while moves are still unsaved.
    """

    def __init__(self, table, seed, site=None):
        self.table, self.page, self.random, self.site = table, table.page, random.Random(seed), site
        self.taken, self.results, self.left = Counter(), {}, {}
        self.numbers = iter(self.random.sample(range(1000, 30_000), 29_000))
        self.days = (FIRST_DAILY - datetime.timedelta(ago) for ago in itertools.count())
        number, moves = WINS["harp"]
        self.won = Game.deal("harp", number)
        for move in moves[:-1]:
            self.won.play(move)
        table.saved("harp", number, moves)
        # These push the win off the first page of Your games.
        for number in range(1, PAGE_OF_GAMES + 1):
            table.saved("harp", number, ["draw"])
        table.resume("harp", 617, ["draw"])
        self.wait_until_stored()

    def round(self, plays):
        """Every kind of step comes once in a round, among so many moves and undos."""
        kinds = [
            *self.random.choices([self.move, self.undo], [5, 1], k=plays),
            *[self.double_tap, self.double_key, self.dialog, self.replay, self.end, self.new_deal],
            *[self.reload, self.second_tab, self.offline, self.closed_database],
            *[self.cleared_caches, self.compare_with_host, self.puzzle, self.daily],
        ]
        for step in self.random.sample(kinds, len(kinds)):
            self.take(step)

    def take(self, step):
        print(step.__name__, end=" ")  # Shown if the walk fails.
        step()
        self.taken[step.__name__] += 1
        self.check()

    def check(self):
        table = self.table
        try:
            table.until(lambda: table.shown() == face_up(table.game.position))
        except AssertionError:
            raise AssertionError(f"Other cards: {self.page.inner_text('body')}") from None
        table.until(table.focus_is_visible)
        # The next step aims at where a card is now, so that must be where it will stay.
        self.page.wait_for_function(CARDS_AT_REST)

    def compare_with_host(self):
        """The host has this game's every move, and has changed no result."""
        table = self.table
        table.agrees()
        assert table.stored()["moves"] == [*map(str, table.game.moves)]
        rows = [*self._history()]
        results = {row["id"]: row for row in rows if row["result"] == "won"}
        results |= {row["id"]: "a loss" for row in rows if row["counted_as_loss"]}
        assert len(results) > PAGE_OF_GAMES
        assert {game: results.get(game) for game in self.results} == self.results
        self.results = results

    def _history(self):
        asked = {"limit": 200}
        while True:
            page = self.table.client.get("/api/history", params=asked).raise_for_status().json()
            yield from page["games"]
            if not page["next"]:
                return
            asked["before"] = page["next"]

    def finish(self):
        """Every game that was left behind is whole, too."""
        self.compare_with_host()
        games = self.table.client.get("/api/export").json()["games"]
        stored = {game["id"]: game["moves"] for game in games}
        assert {game: stored.get(game) for game in self.left} == self.left

    def playable(self):
        return [m for m in self.table.game.position.legal_moves() if m.source[:1] != "f"]

    def any_move(self):
        while not self.playable():
            self.page.keyboard.press("Control+z")
            self.table.game.undo()
        move = self.random.choice(self.playable())
        # Keys and taps take the first foundation that fits.
        return move._replace(target="f") if move.target[:1] == "f" else move

    def move(self):
        way, move = self.random.choice([self.table.drag, self.table.keys]), self.any_move()
        print(f"({way.__name__} {move})", end=" ")
        way(move)

    def undo(self):
        if not self.table.game.moves:
            return self.move()
        if self.random.random() < 0.5:
            self.page.keyboard.press("Control+z")
        else:
            print("(Enter)", end=" ")
            self.page.locator("#undo").focus()
            self.table.press("Enter")
        self.table.game.undo()
        if self.random.random() < 0.5:
            self.check()
            self.page.keyboard.press("Control+y")
            self.table.game.redo()
        return None

    def double_tap(self):
        table, move = self.table, self.any_move()
        position = table.game.position
        if not move.card:
            table.double_tap(table.point("stock"))
            return self._turned_twice(move)
        pile = position.pile(move.source)
        table.double_tap(table.point(move.source, len(pile) - 1 - pile[::-1].index(move.card)))
        shown = table.shown()
        choices = [other for other in position.legal_moves() if other[:2] == move[:2]]
        made = [other for other in choices if face_up(position.after(other)) == shown]
        # A tap never moves a whole column to a space.
        if made or pile[0] != move.card:
            table.game.play(made[0])
        return None

    def double_key(self):
        """At the stock's last card, where the second press must not spend a pass."""
        table = self.table
        if not table.game.position.stock:
            return self.move()
        while len(table.game.position.stock) > 1:
            table.keys("draw")
        table.pile("stock").focus()
        table.double_press(self.random.choice(["d", "Enter", " "]))
        return self._turned_twice("draw")

    def _turned_twice(self, first):
        self.table.game.play(first)
        if self.table.game.position.stock:
            self.table.game.play("draw")

    def dialog(self):
        name = self.random.choice(DIALOGS)
        print(f"({name})", end=" ")
        self.table.menu(name)
        self.check()
        self._close(self.table.dialog)
        expect(self.table.dialog).to_be_hidden()

    def _close(self, screen):
        table, way = self.table, self.random.choice(["Back", "Escape", "Close"])
        print(f"({way})", end=" ")
        if way == "Back":
            self.page.evaluate("history.back()")
        elif way == "Escape":
            self.page.keyboard.press("Escape")
        else:
            # A dialog grows as its parts arrive, so Close moves until each has come or failed.
            expect(screen.locator("[data-waiting]")).to_have_count(0)
            table.double_tap(table.middle(table.button("Close", screen)))
        table.until(lambda: self.page.evaluate("history.state.screens.length") == 0)
        if way == "Escape":
            table.until(table.focus_has_ring)

    def replay(self):
        table = self.table
        table.menu("Your games")
        older = table.button("Earlier games", table.dialog)
        expect(table.dialog.get_by_role("listitem").first).to_be_visible()
        win = table.dialog.locator('li[data-result="won"]')
        while not win.count():
            rows = table.dialog.get_by_role("listitem").count()
            older.click()
            # The next button comes to the same spot, where a quick click would be a double one.
            self.page.keyboard.press("Shift")
            expect(table.dialog.get_by_role("listitem")).not_to_have_count(rows)
        table.button("Replay", win).click()
        table.button("Previous move").click()
        self.page.keyboard.press("d")
        table.until(lambda: table.shown() == face_up(self.won.position))
        assert table.focus_is_visible()
        self.page.evaluate("history.back()")
        table.until(lambda: self.page.evaluate("history.state.screens.length") == 0)

    def end(self):
        self.move()
        if not self.playable():
            return
        self.table.menu("Give up")
        self.table.double_tap(self.table.point("stock"))
        self.check()
        self.table.button("Play on").click()

    def new_deal(self):
        """The number that was typed outlasts a visit to another dialog."""
        table, number = self.table, next(self.numbers)
        self._leave_game()
        table.button("New").click()
        table.dialog.get_by_label("by number").fill(str(number))
        for name in self.random.choice(DETOURS):
            table.button(name, table.dialog).click()
        expect(table.dialog.get_by_label("by number")).to_have_value(str(number))
        table.button("Deal", table.dialog).click()
        expect(table.dialog).to_be_hidden()
        table.game = Game.deal("harp", number)

    def daily(self):
        table, day = self.table, next(self.days)
        self._leave_game()
        table.menu("Daily deals")
        while not table.dialog.get_by_role("heading", name=f"{day:%B %Y}").count():
            table.button("Previous month", table.dialog).click()
        table.dialog.get_by_role("button", name=f"{day:%B} {day.day}, {day.year}").click()
        expect(table.dialog).to_be_hidden()
        table.game = Game.deal("harp", advice.daily_deal(day).number)

    def _leave_game(self):
        if moves := self.table.game.moves:
            self.left[self.page.evaluate("history.state.id")] = [*map(str, moves)]

    def puzzle(self):
        """A move in a lesson is no move in the player's game."""
        table, own = self.table, self.table.game
        turning = [n for n in LESSONS if find(n).kind == "turn" and len(find(n).line) > 1]
        number = self.random.choice(turning)
        puzzle = find(number)
        print(f"({number})", end=" ")
        table.menu("Puzzles")
        table.button(LESSONS[number].title, table.dialog).click()
        table.game = Game(puzzle.position.view.sample(self.random))
        self.check()
        table.keys(puzzle.line[0])
        self.check()
        self._close(table.panel)
        table.game = own

    def reload(self):
        self.move()
        self.page.reload()

    def second_tab(self):
        move = self.any_move()
        self.table.agrees()
        other = Table(self.page.context.new_page(), self.table.client)
        other.game = self.table.game
        other.visit(f"/games/{self.table.stored()['id']}").keys(move)
        other.agrees()
        other.page.close()

    @contextmanager
    def _no_connection(self):
        self.page.context.set_offline(True)
        if self.site:
            self.site.stop()
        yield
        if self.site:
            self.site.start()
        self.page.context.set_offline(False)

    def offline(self):
        steps = [self.move, self.double_tap, self.undo, self.dialog, self.reload]
        with self._no_connection():
            for step in self.random.choices(steps, k=3):
                self.take(step)

    def closed_database(self):
        self.move()
        close_databases(self.page, self.random.choice(WAYS_TO_CLOSE))
        self.move()

    def cleared_caches(self):
        """The next visit stores the files again, so the one after it needs no connection."""
        clear_caches(self.page)
        self.take(self.reload)
        self.wait_until_stored()
        with self._no_connection():
            self.take(self.reload)

    def wait_until_stored(self):
        expect(self.page.locator("html")).to_have_attribute("data-offline", "ready")
