"""A player in another language, and a tour of the screens that they see."""

import json
import re
from functools import cache

from playwright.sync_api import expect

from harp_solitaire import Game
from harp_solitaire.deals.gentle.collection import TUTORIAL
from support.blunders import BEFORE, BETTER, NUMBER, PIN
from support.catalogues import FOLDERS, foreign_to, read_entries
from support.table import MENU, OTHER_WAYS, WAYS, Table
from support.wins import WINS

_READ_OR_HEARD = """() => {
  const said = [document.title];
  const unread = "script, style, noscript, textarea, kbd, #too-old, #guide[hidden]";
  const words = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (words.nextNode())
    if (!words.currentNode.parentElement.closest(unread))
      said.push(words.currentNode.data);
  for (const name of ["aria-label", "aria-valuetext", "title", "alt", "placeholder"])
    for (const part of document.querySelectorAll(`[${name}]:not(#guide[hidden], #guide[hidden] *)`))
      said.push(part.getAttribute(name));
  return said.join("\\n");
}"""
_FROM_INTL = """language => [...Array(12).keys()].flatMap(month => ["long", "medium"].map(
  dateStyle => new Date(2026, month, 5).toLocaleDateString(language, { dateStyle }))).join(" ")"""


def foreign_words(page, language):
    """Of all that can be read or heard on the page."""
    return foreign_to(language, page.evaluate(_READ_OR_HEARD), page.evaluate(_FROM_INTL, language))


def lengthened(value):
    """English with every vowel doubled, which is longer than any of the translations."""
    if isinstance(value, dict):
        return {key: lengthened(each) for key, each in value.items()}
    return re.sub(r"\{\{.*?\}\}|[aeiouy]", lambda m: m[0] * (1 if len(m[0]) > 1 else 2), value)


def serve_lengthened(page, language):
    """The page gets the lengthened English in place of this language."""

    def subjects(side):
        files = (FOLDERS[side] / "en").glob("*.json")
        return {file.stem: lengthened(json.loads(file.read_bytes())) for file in files}

    host = subjects("python")
    own = subjects("page") | {"terms": host["terms"], "host": host}
    page.route(f"**/words/{language}.json", lambda route: route.fulfill(json=own))
    page.route(f"**/words/{language}-host.json", lambda route: route.fulfill(json=host))


@cache
def _entries(language):
    return read_entries("page", language)


class TranslatedTable(Table):
    """Tests name its buttons in English, as the page's catalogues have them."""

    def __init__(self, table, language, *, pseudo=False):
        super().__init__(table.page, table.client)
        self.language, self.pseudo = language, pseudo
        if pseudo:
            serve_lengthened(self.page, language)

    def own(self, english):
        """A pattern for the start of any translation of the entries that have these words."""
        texts = [(kind, text) for kind, forms in _entries("en").items() for text in forms.values()]
        kinds = [kind for kind, text in texts if text == english] or [
            kind for kind, text in texts if text.startswith(english)
        ]
        assert kinds, f"No entry is {english!r}."
        entries = lengthened(_entries("en")) if self.pseudo else _entries(self.language)
        own = {text for kind in kinds for text in entries[kind].values()}
        patterns = (".*".join(map(re.escape, re.split(r"\{\{.*?\}\}", text))) for text in own)
        return re.compile(
            "^(" + "|".join(patterns).replace("\xa0", r"\s").replace("/", r"\/") + ")"
        )

    def button(self, name, within=None):
        whole = re.compile(f"{self.own(name).pattern}$")
        return self._pressable((within or self.page).get_by_role("button", name=whole).first)

    def menu(self, item):
        first, *others = (WAYS | OTHER_WAYS).get(item, ["Menu"])
        self.button(first).click()
        for name in (*others, item):
            choice = self.dialog.locator("button, a").filter(has_text=self.own(name))
            self._pressable(choice.first).click()
        return self

    def settle(self):
        expect(self.page.locator("dialog[open] [data-waiting]")).to_have_count(0)


def _lessons(table, moves, first):
    for number, move in enumerate(moves, first):
        expect(table.page.locator(".hinted").first).to_be_attached()
        yield f"tutorial-{number}"
        table.keys(move)


def first_games(table):
    """The tutorial, a hint, a loss, its review and a drill. It yields each screen's name."""
    table.visit("/").game = Game.deal("harp", TUTORIAL)
    yield from _lessons(table, ("AD:3-f", "draw", "TS:w-6", "draw", "QS:w-9"), 0)
    expect(table.button("Take it back")).to_be_visible()
    yield "pinned"
    table.button("Take it back").click()
    for _ in range(3):
        table.game.undo()
    yield from _lessons(table, ("draw", "QS:w-9", "JH:6-9", "TS:w-9"), 5)
    expect(table.button("Play on")).to_be_visible()
    yield "tutorial-end"
    table.button("Play on").click()

    table.resume("harp", NUMBER, BEFORE).button("Hint").click()
    table.page.wait_for_selector("[data-hinted]", state="attached")
    yield "hint"
    table.keys(PIN)
    table.keys("draw")
    table.menu("Give up")
    expect(table.button("Where did I lose it?")).to_be_visible()
    yield "loss"
    table.button("Where did I lose it?").click()
    expect(table.button("Your level: too soon to tell")).to_be_visible()
    yield "review"
    table.button("Key moments").click()
    expect(table.button("Try again")).to_be_visible()
    yield "key-moment"
    table.button("Try again").click()
    while len(table.game.moves) > len(BEFORE):
        table.game.undo()
    expect(table.panel.get_by_role("slider")).to_have_count(0)
    yield "try-again"
    for move in BETTER[:2]:
        table.keys(move)
        expect(table.panel.locator("[data-waiting]")).to_have_count(0)
    expect(table.button("Play on from here")).to_be_visible()
    yield "found"

    table.deal().menu("Puzzles")
    table.button("Drill: {{name}}").click()
    expect(table.button("Build")).to_be_visible()
    yield "drill"
    table.button("Build").click()
    expect(table.button("Next")).to_be_visible()
    yield "drill-answer"


def other_screens(table):
    """A win, a refusal, a puzzle and every dialog. It yields each screen's name."""
    number, moves = WINS["harp"]
    table.resume("harp", number, moves[:-1]).drag(moves[-1])
    expect(table.dialog).to_contain_text(table.own("You won!"))
    yield "win"
    table.resume("harp", 617, ["draw"]).pull(table.point("1", 0), table.point("9", 8))
    expect(table.note).not_to_be_empty()
    yield "refusal"
    for item in (*MENU, "Menu", "Settings"):
        table.menu(item) if item in MENU else table.button(item).click()
        expect(table.dialog).to_be_visible()
        table.settle()
        yield item.lower().replace(" ", "-")
        table.page.keyboard.press("Escape")
    table.menu("Puzzles").button("Start the course").click()
    expect(table.button("Skip")).to_be_visible()
    yield "puzzle"
