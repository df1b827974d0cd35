// Playing with keys, and with a screen reader's own clicks. dialogs/keys.js lists the keys.

import { hiddenIn, isColumn, topSpot } from "../game/board.js";
import { cardAt } from "../game/moves.js";
import { changed } from "../game/session.js";
import { isReading } from "../guide.js";
import { spoken, t } from "../messages.js";
import { keyOf } from "../shortcuts.js";
import { describePile } from "./describe.js";
import { held, letGo, liveBoard, pick, place, send, sendUp, turnStock } from "./hand.js";
import { mark } from "./marks.js";
import { announce } from "./notices.js";
import { drawn, felt, scene } from "./table.js";

/** @import {Board} from "../game/board.js" */
/** @import {Grip} from "./hand.js" */

/** The pile that has the focus, and how many cards up from its last the cursor is. */
const cursor = { pile: "stock", depth: 0 };

/** @param {Board} board @returns {Grip} */
function atCursor(board) {
  const { pile, index } = topSpot(board, cursor.pile);
  return { pile, index: index - cursor.depth, loose: isColumn(pile) && !cursor.depth };
}

function showCursor() {
  const visible = scene?.piles[cursor.pile]?.matches(":focus-visible");
  mark("cursor", visible && scene ? [atCursor(scene.board)] : []);
}

/** @param {string} pile */
function focusPile(pile) {
  cursor.depth = 0;
  scene?.piles[pile]?.focus();
  showCursor();
}

/** @param {Board} board @param {string} pile */
function pickOrPlace(board, pile) {
  if (!board.piles[pile]) return;
  if (pile !== cursor.pile || !felt.contains(document.activeElement)) focusPile(pile);
  if (pile === "stock") turnStock();
  else if (held) place(pile);
  else pick(atCursor(board));
}

/** The piles as they are read: the columns in one row, and all the others in another. */
function rows() {
  const slots = Object.entries(scene?.frame.slots ?? {});
  const names = slots.sort(([, a], [, b]) => a.y - b.y || a.x - b.x).map(([pile]) => pile);
  const inLane = (/** @type {string} */ pile) => isColumn(pile) || pile === "r";
  return [names.filter((pile) => !inLane(pile)), names.filter(inLane)];
}

/** @param {number} step */
function sideways(step) {
  const order = rows().flat();
  focusPile(order[(order.indexOf(cursor.pile) + step + order.length) % order.length]);
}

/** Along a column's face-up cards, and from there to the other row. @param {Board} board @param {number} step */
function upwards(board, step) {
  const depth = cursor.depth + step;
  const faceUp = board.piles[cursor.pile].length - hiddenIn(board, cursor.pile);
  if (isColumn(cursor.pile) && !held && depth >= 0 && depth < faceUp) {
    cursor.depth = depth;
    showCursor();
    const card = cardAt(board, atCursor(board));
    return announce(depth ? t("hand.under", { card, count: depth }) : spoken(card));
  }
  const x = (/** @type {string} */ pile) => scene?.frame.slots[pile].x ?? 0;
  const gap = (/** @type {string} */ pile) => Math.abs(x(pile) - x(cursor.pile));
  const other = rows().find((row) => !row.includes(cursor.pile)) ?? [];
  focusPile(other.sort((a, b) => gap(a) - gap(b))[0]);
}

/** @type {Record<string, (board: Board) => void>} Keys for the pile that has the focus. */
const ON_PILE = {
  enter: (board) => pickOrPlace(board, cursor.pile),
  " ": (board) =>
    held || cursor.pile === "stock" ? pickOrPlace(board, cursor.pile) : send(atCursor(board)),
};

/** @type {Record<string, (board: Board) => void>} Keys that work wherever the focus is. */
const ANYWHERE = {
  arrowleft: () => sideways(-1),
  arrowright: () => sideways(1),
  arrowup: (board) => upwards(board, 1),
  arrowdown: (board) => upwards(board, -1),
  d: () => turnStock(),
  w: (board) => pickOrPlace(board, "w"),
  r: (board) => pickOrPlace(board, "r"),
  f: (board) => {
    if (held) place("f");
    else if (cursor.pile !== "stock") sendUp(atCursor(board));
  },
  t: (board) =>
    announce(
      rows()
        .flat()
        .map((pile) => describePile(board, pile))
        .join(". "),
    ),
  escape: () => {
    if (held) announce(t("hand.put_back"));
    letGo();
  },
};

/** @param {KeyboardEvent} event whether the key is the table's, not a dialog's, the guide's or a field's */
export const isForTable = (event) =>
  !document.querySelector("dialog[open]") &&
  !isReading() &&
  !(event.target instanceof HTMLInputElement);

addEventListener("keydown", (event) => {
  const board = liveBoard();
  if (!board || !isForTable(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = keyOf(event);
  const onTable = event.target instanceof Node && felt.contains(event.target);
  const action = ANYWHERE[key] ?? (onTable ? ON_PILE[key] : undefined);
  if (!action && !/^\d$/.test(key)) return;
  event.preventDefault();
  // A held key only moves the cursor, or draws.
  if (event.repeat && !key.startsWith("arrow")) {
    if (key === "d" || (key in ON_PILE && cursor.pile === "stock")) turnStock();
  } else if (action) action(board);
  else pickOrPlace(board, key === "0" ? "10" : key);
});

/** @param {Event} event */
const pileOf = ({ target }) =>
  target instanceof Element ? target.closest("[data-pile]")?.getAttribute("data-pile") : null;

felt.addEventListener("focusin", (event) => {
  const pile = pileOf(event);
  if (!pile || !scene) return;
  Object.assign(cursor, { pile, depth: 0 });
  for (const [name, element] of Object.entries(scene.piles)) {
    element.tabIndex = name === pile ? 0 : -1;
  }
  showCursor();
});
felt.addEventListener("focusout", () => mark("cursor"));
// A pile that a pointer focused gets its ring at the first key.
felt.addEventListener("keyup", showCursor);

// A click with no press before it comes from assistive technology.
let pressed = false;
felt.addEventListener("pointerdown", () => {
  pressed = true;
});
felt.addEventListener("touchend", () => {
  pressed = false;
});
felt.addEventListener("click", (event) => {
  const [board, pile] = [liveBoard(), pileOf(event)];
  if (board && pile && !pressed && !event.detail) pickOrPlace(board, pile);
  pressed = false;
});

changed.on(({ cause }) => {
  cursor.depth = 0;
  if (cause === "open") cursor.pile = "stock";
});
drawn.on(showCursor);
