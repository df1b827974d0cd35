"""A player at the table in a real browser: drags, taps, keys, and what can be seen."""

import json
import math
import re
import time

from playwright.sync_api import expect

from harp_solitaire import DRAW, REDEAL, Game, Move, Position, record_json
from support.wins import WINS

expect.set_options(timeout=30_000)

PHONE, SIDEWAYS, DESKTOP = (390, 844), (844, 390), (1440, 900)
SMALL_PHONE, TABLET, LAPTOP = (320, 568), (820, 1180), (1280, 800)

WAYS = {
    "New deal": ["Menu"],
    "All 19 games": ["New"],
    "Change the rules": ["New"],
    "Daily deals": ["Menu"],
    "Puzzles": ["Menu"],
    "Play with real cards": ["Menu"],
    "Help": ["Menu"],
    "Cards you have seen": ["Menu", "Help"],
    "Keyboard": ["Menu", "Help"],
    "Your progress": ["Menu"],
    "Your games": ["Menu", "Your progress"],
    "Your level": ["Menu", "Your progress"],
    "Share and open": ["Menu"],
    "Your data": ["Settings"],
    "Report a problem": ["Menu"],
}
"""For each item that opens a dialog, the buttons that lead to it from the table."""
MENU = [*WAYS]
OTHER_WAYS = {
    **dict.fromkeys(["Give up", "Restart this deal"], ("New",)),
    **dict.fromkeys(
        [
            "Review",
            "Watch the coach",
            "Watch a win",
            "Hint with a peek",
            "Harp tutorial",
            "How to win",
        ],
        ("Menu", "Help"),
    ),
}

DOUBLE_TAP = 0.55
"""Seconds after which a second tap on one spot is a gesture of its own."""
_TOOK_A_BUTTONS_PLACE = """(button) => {
  const box = button.getBoundingClientRect(), last = window.lastButton;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  window.lastButton = { button, x, y };
  return Boolean(last) && last.button !== button && Math.hypot(x - last.x, y - last.y) < 12;
}"""

BOX = """selector => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return { x, y, width, height };
}"""
FACE_UP = """() => [...document.querySelectorAll("[data-card]")]
  .map(({ dataset }) => [dataset.in, Number(dataset.index), dataset.card])"""
_FOCUS_IS_VISIBLE = """() => {
  const at = document.activeElement, { top, left, right, bottom } = at.getBoundingClientRect();
  return at !== document.body && !at.disabled && at.checkVisibility()
    && right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
}"""

_FOCUS_HAS_RING = """() => {
  const at = document.activeElement, { outlineStyle, outlineWidth } = getComputedStyle(at);
  if (!at.dataset.pile) return outlineStyle !== "none" && parseFloat(outlineWidth) >= 2;
  const ringed = at.querySelector(".card.cursor") ?? at.querySelector(".cursor > .slot");
  return Boolean(ringed?.checkVisibility({ opacityProperty: true })) && !at.closest(".celebrating");
}"""


def face_up(position):
    """Each card that a position shows, as (pile, index, card)."""
    columns = enumerate(zip(position.columns, position.face_down, strict=True), 1)
    piles = [
        ("w", position.waste, 0),
        ("r", position.reserve, len(position.reserve) - 1),
        *((f"f{n}", pile, 0) for n, pile in enumerate(position.foundations, 1)),
        *((str(n), column, down) for n, (column, down) in columns),
    ]
    return {
        (name, index, card)
        for name, cards, down in piles
        for index, card in enumerate(cards)
        if index >= down
    }


def selector(pile, index=None):
    return f'[data-pile="{pile}"]' if index is None else f'[data-in="{pile}"][data-index="{index}"]'


def head_of(box):
    """A spot on the strip of a card that stays in sight, or at the head of a pile."""
    return box["x"] + box["width"] / 2, box["y"] + box["width"] / 8


def until(condition, seconds=30, wait=time.sleep):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        wait(0.03)
    return result


class Table:
    """`game` is the engine's own copy of the game, kept in step with each move made here."""

    def __init__(self, page, client):
        self.page = page
        self.client = client
        self.game = None
        self._touched = (0, 0), 0
        self.note = page.locator("#note")
        self.panel = page.locator("#panel")
        self.title = page.locator("#title")
        self.kind = page.locator("#kind")
        self.dialog = page.get_by_role("dialog")

    @property
    def on_site(self):
        return not self.client or self.client.base_url.host == "device"

    def address(self, path):
        """A server's address of the table or of a reading page, as this host has it."""
        if not self.on_site or not path.startswith("/"):
            return path
        if reading := re.fullmatch(r"/(rules/[^?]+|strategy)(.*)", path):
            return f"{reading[1]}.html{reading[2]}"
        if path.endswith(".html"):
            return path[1:]
        return "./" if path == "/" else f"./#{path.replace('replay#', 'replay/')}"

    def go(self, path):
        if self.on_site and self.page.url != "about:blank":
            self.page.goto("about:blank")  # A change after the "#" alone would load nothing.
        self.page.goto(self.address(path))

    def visit(self, path):
        self.go(path)
        self.page.wait_for_selector("[data-pile]", state="attached")
        return self

    def deal(self, game="harp", number=617):
        self.game = Game.deal(game, number)
        return self.visit(f"/play/{game}/{number}")

    def load(self, start, moves=()):
        """Open a position, or a game, with any moves already played."""
        self.game = Game(start) if isinstance(start, Position) else start
        for move in moves:
            self.game.play(move)
        made = self.client.post("/api/records", content=json.dumps(record_json(self.game)))
        return self.visit(f"/games/{made.raise_for_status().json()['id']}")

    def saved(self, game, number, moves, **more):
        """Play a deal as another device would, without showing it."""
        made = self.client.post("/api/games", json={"game": game, "deal": str(number), **more})
        made = made.raise_for_status().json()
        body = {"moves": list(moves), "revision": made["revision"], "request_id": "so far"}
        played = self.client.post(f"/api/games/{made['id']}/moves", json=body)
        return played.raise_for_status().json()

    def resume(self, game, number, moves):
        """Open a deal that counts in the statistics, with these moves already played."""
        self.saved(game, number, moves)
        self.deal(game, number)
        for move in moves:
            self.game.play(move)
        return self

    def win(self):
        """Make the last move of a game of Harp."""
        number, moves = WINS["harp"]
        self.resume("harp", number, moves[:-1]).drag(moves[-1])
        expect(self.dialog).to_contain_text("You won!")
        return self

    def row(self, text):
        """A row of Your games."""
        return self.dialog.get_by_role("listitem").filter(has_text=text)

    def button(self, name, within=None):
        found = (within or self.page).get_by_role("button", name=name, exact=True).first
        return self._pressable(found)

    def _pressable(self, found):
        """Its `click` waits if it would be taken for the second half of a double one."""
        click = found.click

        def click_afresh(**options):
            if found.evaluate(_TOOK_A_BUTTONS_PLACE, timeout=options.get("timeout")):
                self.page.wait_for_timeout(1000 * DOUBLE_TAP)
            click(**options)

        found.click = click_afresh
        return found

    def menu(self, item):
        """Choose an item, wherever in the menu, Help, New or Settings it is."""
        first, *others = (WAYS | OTHER_WAYS).get(item, ["Menu"])
        self.button(first).click()
        for name in (*others, item):
            choice = self.dialog.locator("button, a").filter(has_text=re.compile(f"^{name}"))
            self._pressable(choice.first).click()
        return self

    def card(self, name, pile):
        return self.page.locator(f'[data-card="{name}"][data-in="{pile}"]').last

    def pile(self, name):
        return self.page.locator(f'[data-pile="{name}"]')

    def box(self, pile, index=None):
        return self.page.evaluate(BOX, selector(pile, index))

    def point(self, pile, index=None):
        return head_of(self.box(pile, index))

    def pull(self, start, end):
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end)
        mouse.up()

    def drag(self, move):
        move, index = self._follow(move)
        if move in (DRAW, REDEAL):
            self.page.mouse.click(*self.point("stock"))
        else:
            self.pull(self.point(move.source, index), self.point(move.target))

    def tap(self, move):
        """Tap the card, and take the offer of another place if it went elsewhere."""
        move, index = self._follow(move)
        if move in (DRAW, REDEAL):
            return self.touch(self.point("stock"), alone=move == REDEAL)
        self.touch(self.point(move.source, index))
        # The cards cannot tell where it went: the host may already have sent them all up.
        offer = self.page.locator(f'#others [aria-label$="to column {move.target} instead"]')
        if offer.count():
            self.touch(self.middle(offer))
        return None

    def touch(self, point, alone=True):
        """A tap, which waits if it would be taken for the second half of a double one."""
        spot, then = self._touched
        if alone and math.dist(point, spot) < 30:
            self.page.wait_for_timeout(1000 * max(0, then + DOUBLE_TAP - time.monotonic()))
        self.page.touchscreen.tap(*point)
        self._touched = point, time.monotonic()

    def double_tap(self, point):
        """Both taps bear their times, so that a busy machine cannot part them."""
        self.page.wait_for_timeout(1000 * DOUBLE_TAP)
        screen, start = self.page.context.new_cdp_session(self.page), time.time()
        for after, kind in ((0, "Start"), (0.04, "End"), (0.15, "Start"), (0.19, "End")):
            touches = [{"x": point[0], "y": point[1]}] if kind == "Start" else []
            time.sleep(max(0, start + after - time.time()))
            screen.send(
                "Input.dispatchTouchEvent",
                {"type": f"touch{kind}", "touchPoints": touches, "timestamp": start + after},
            )
        screen.detach()
        self._touched = point, time.monotonic()

    def let_a_hint_wait(self):
        """Wait for a hint, then run the page's installed clock past when Watch would play it."""
        self.page.wait_for_selector("[data-hinted]", state="attached")
        self.page.clock.run_for(3000)

    def middle(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def focus_is_visible(self):
        return self.page.evaluate(_FOCUS_IS_VISIBLE)

    def focus_has_ring(self):
        return self.page.evaluate(_FOCUS_HAS_RING)

    def press(self, key):
        """A press of its own. Shift parts it from the last, as a pause would."""
        self.page.keyboard.press("Shift")
        self.page.keyboard.press(key)

    def double_press(self, key):
        """Enter, Space or a letter, twice. Both presses bear their times, as a double tap's do."""
        self.page.keyboard.press("Shift")
        code, text = {"Enter": ("Enter", "\r"), " ": ("Space", " ")}.get(
            key, (f"Key{key.upper()}", key)
        )
        keyboard, start = self.page.context.new_cdp_session(self.page), time.time()
        fields = {
            "key": key,
            "code": code,
            "text": text,
            "windowsVirtualKeyCode": ord(text.upper()),
        }
        for after, kind in ((0, "Down"), (0.04, "Up"), (0.12, "Down"), (0.16, "Up")):
            keyboard.send(
                "Input.dispatchKeyEvent",
                {**fields, "type": f"key{kind}", "timestamp": start + after},
            )
        keyboard.detach()

    def keys(self, move):
        move, _ = self._follow(move)
        press = self.page.keyboard.press
        if move in (DRAW, REDEAL):
            return self.press("d") if move == REDEAL else press("d")
        if move.source[0] == "f":
            while self.page.evaluate("document.activeElement.dataset.pile") != move.source:
                press("ArrowRight")
            press("Enter")
        else:
            press(move.source[-1])
        return press("f" if move.target[0] == "f" else move.target[-1])

    def shown(self):
        return set(map(tuple, self.page.evaluate(FACE_UP)))

    def stored(self):
        """The game on the table, as the host has it."""
        if self.on_site:  # The page lays a deal out before Python has made its game.
            self.until(lambda: self._ask_for_game().is_success)
        return self._ask_for_game().json()

    def _ask_for_game(self):
        return self.client.get(f"/api/games/{self.page.evaluate('history.state.id')}")

    def until(self, condition, seconds=30):
        return until(condition, seconds, lambda wait: self.page.wait_for_timeout(1000 * wait))

    def agrees(self):
        """The page shows the engine's position, and the server comes to hold it too."""
        self.until(lambda: self.shown() == face_up(self.game.position))
        wanted = self.game.position.to_json(), len(self.game.moves)
        self.until(lambda: ((s := self.stored())["position"], len(s["moves"])) == wanted)

    def _follow(self, move):
        before = self.game.position
        move = before.check(Move.parse(str(move)))
        self.game.play(move)
        pile = before.pile(move.source)
        return move, len(pile) - 1 - pile[::-1].index(move.card) if move.card else None
