// Mouse, touch and pen: a press becomes a tap or a drag.

import { changed } from "../game/session.js";
import { settings } from "../settings.js";
import { dropTarget, gripAt } from "./aim.js";
import { held, letGo, liveBoard, pick, place, send, targetsOf, turnStock } from "./hand.js";
import { mark } from "./marks.js";
import { felt, refit, scene, spritesFrom } from "./table.js";

/** @import {Grip} from "./hand.js" */
/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {{x: number, y: number}} start
 * @property {Grip & {onFelt?: boolean}} grip
 * @property {{x: number, y: number}[] | null} carried where the dragged cards set off from
 * @property {boolean} [repeat] the second half of a double click
 */

const SLOP = 7;
const DOUBLE_CLICK_MS = 300;

/** @type {Press | null} */
let press = null;
let lastSent = 0;

/** @param {PointerEvent} event */
function point(event) {
  const { left, top } = felt.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** Stop any drag, and let the cards fly back. */
function release() {
  const carrying = press?.carried;
  press = null;
  felt.classList.remove("dragging");
  if (carrying) refit();
}

/** @param {Press} drag @param {PointerEvent} event @returns {string} the pile aimed at */
function carry(drag, event) {
  if (!scene || !drag.carried) return drag.grip.pile;
  const at = point(event);
  const sprites = spritesFrom(scene, drag.grip);
  for (const [i, { x, y }] of drag.carried.entries()) {
    sprites[i].carry(x + at.x - drag.start.x, y + at.y - drag.start.y, i);
  }
  const targets = targetsOf(scene.board, drag.grip);
  const pile = dropTarget(scene, sprites[0].place, at, drag.grip.pile, targets);
  mark("aimed", targets.includes(pile) ? [pile] : []);
  return pile;
}

/** @param {Press} tap @param {PointerEvent} event */
function tapped({ grip, repeat }, event) {
  const board = liveBoard();
  if (!board) return;
  if (held) {
    const fits = targetsOf(board, held).includes(grip.pile);
    if (fits || grip.index < 0 || grip.pile === held.pile) return place(grip.pile);
    return void pick(grip);
  }
  // A thumb needs the whole column; a mouse that clicks bare felt means nothing by it.
  if (grip.onFelt && event.pointerType === "mouse") return;
  if (settings.tap === "pick") return void pick(grip);
  // Habit double-clicks a card, but the first click has already sent it.
  if (repeat && event.timeStamp - lastSent < DOUBLE_CLICK_MS) return;
  lastSent = event.timeStamp;
  send(grip);
}

felt.addEventListener("pointerdown", (event) => {
  if (event.button !== 0 || !scene || !liveBoard()) return;
  const start = point(event);
  const grip = gripAt(scene, start.x, start.y);
  if (press?.carried && !event.isPrimary) return;
  release();
  if (!grip) letGo();
  else if (grip.pile === "stock") turnStock();
  else press = { pointer: event.pointerId, start, grip, carried: null };
});

felt.addEventListener("mousedown", (event) => {
  if (press) press.repeat = event.detail === 2;
});

addEventListener("pointermove", (event) => {
  if (event.pointerId !== press?.pointer || !scene) return;
  if (!press.carried) {
    const { x, y } = point(event);
    if (Math.hypot(x - press.start.x, y - press.start.y) < SLOP) return;
    if (!pick(press.grip)) return release();
    press.carried = spritesFrom(scene, press.grip).map((sprite) => sprite.place);
    felt.classList.add("dragging");
  }
  carry(press, event);
});

addEventListener("pointerup", (event) => {
  const ended = press;
  if (event.pointerId !== ended?.pointer) return;
  if (ended.carried) {
    const pile = carry(ended, event);
    const { x, y } = point(event);
    // A thumb that slid a little, and came down where it began, meant a tap.
    const slid = Math.hypot(x - ended.start.x, y - ended.start.y) < 2 * SLOP;
    if (slid && pile === ended.grip.pile) {
      letGo();
      tapped(ended, event);
    } else {
      place(pile);
    }
  } else {
    tapped(ended, event);
  }
  release();
});

addEventListener("pointercancel", (event) => {
  if (event.pointerId !== press?.pointer) return;
  letGo();
  release();
});

felt.addEventListener("contextmenu", (event) => event.preventDefault());

// The cards that were pressed may have moved; the new board is drawn by whoever changed it.
changed.on(() => {
  press = null;
  felt.classList.remove("dragging");
});
