"""Measuring the page: what is hidden, what overlaps, and the longest column to try it with."""

import json
import subprocess
from functools import cache

from harp_solitaire import GAMES
from harp_solitaire.engine.cards import DECK
from harp_solitaire.page.bundle import STATIC
from support.positions import lay_out

RUN = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"

# What is under each corner of the strip that holds a card's rank and suit.
_UNREADABLE = """([pile, narrowest, STRIP]) => {
  return [...document.querySelectorAll(`[data-in="${pile}"]`)].filter(card => {
    const { left, top, width, bottom } = card.getBoundingClientRect();
    const size = Object.keys(STRIP).find(name => card.querySelector(`.art-${name}`));
    const low = top + width * STRIP[size] - 1.5;
    const corners = [[0.15, top + 3], [0.85, top + 3], [0.15, low], [0.85, low]];
    const cardAt = ([x, y]) => document.elementFromPoint(left + x * width, y)?.closest(".card");
    return bottom > innerHeight || width < narrowest
      || corners.some(corner => cardAt(corner) !== card);
  }).map(card => card.dataset.card);
}"""

OVERLAPS = """() => {
  const parts = ".pile, #pass, #title, .buttons button, #figures > *";
  const boxes = [...document.querySelectorAll(parts)]
    .filter(part => part.checkVisibility())
    .map(part => [part.dataset.pile ?? part.id, part.getBoundingClientRect()]);
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
  const outside = b => b.left < 0 || b.top < 0 || b.right > innerWidth || b.bottom > innerHeight;
  return boxes.flatMap(([name, box], i) => [
    ...(outside(box) ? [name] : []),
    ...boxes.slice(0, i).filter(([, b]) => meet(box, b)).map(([other]) => `${name}+${other}`),
  ]);
}"""

_COVERED = """selector => {
  const boxes = [...document.querySelectorAll(selector)].map(part => part.getBoundingClientRect());
  if (!boxes.length) return [`no ${selector}`];
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const outside = b => b.left < 0 || b.top < 0 || b.right > innerWidth || b.bottom > innerHeight;
  if (boxes.some(outside)) return ["outside the window"];
  return [...document.querySelectorAll(".card")]
    .filter(card => boxes.some(box => meet(box, card.getBoundingClientRect())))
    .map(card => card.dataset.card ?? "a back");
}"""


@cache
def _strip():
    """The page's own heights of that strip. A built site has no module to ask, so Node does."""
    module = json.dumps((STATIC / "js/table/frame.js").as_uri())
    script = f"import({module}).then(({{ STRIP }}) => console.log(JSON.stringify(STRIP)))"
    return json.loads(subprocess.check_output(["node", "-e", script]))


def unreadable(table, pile, narrowest=30):
    """The cards of a pile that are too small, or whose rank or suit is hidden."""
    return table.page.evaluate(_UNREADABLE, [pile, narrowest, _strip()])


def covered_by(table, selector):
    """The cards that these elements lie over. They must exist, and be inside the window."""
    return table.page.evaluate(_COVERED, selector)


def longest(game):
    columns = GAMES[game].rules.columns
    hidden = [card for card in DECK if card not in RUN][: columns - 1]
    bar = "|" if GAMES[game].rules.face_up == "top" else ""
    column = f"{' '.join(hidden)} {bar} {RUN}"
    return lay_out(*[""] * (columns - 1), column, game=game), str(columns)


def resize(table, size):
    table.page.set_viewport_size({"width": size[0], "height": size[1]})
    table.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")


CUT_OFF = """() => {
  const within = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const words = document.createTreeWalker(within, NodeFilter.SHOW_TEXT), cut = [];
  const range = document.createRange();
  while (words.nextNode()) {
    const text = words.currentNode, holder = text.parentElement;
    if (!holder.checkVisibility({ visibilityProperty: true })) continue;
    if (holder.closest(".spoken, textarea, select, svg")) continue;
    range.selectNodeContents(text);
    const { left, right, top, bottom, width } = range.getBoundingClientRect();
    let [lost, scrolls] = [left < -1 || right > innerWidth + 1, false];
    for (let part = holder; part !== document.body; part = part.parentElement) {
      const box = part.getBoundingClientRect(), style = getComputedStyle(part);
      if (box.width <= 1 && style.overflowX !== "visible") { lost = false; break; }
      if (style.overflowX !== "visible" || part.matches("button"))
        lost ||= left < box.left - 1 || right > box.right + 1;
      scrolls ||= /auto|scroll/.test(style.overflowY);
      if (!scrolls && style.overflowY !== "visible")
        lost ||= top < box.top - 4 || bottom > box.bottom + 4;
    }
    if (width && lost) cut.push(text.data);
  }
  return cut;
}"""
"""The texts that are clipped, or that stick out of their button or of the window."""
