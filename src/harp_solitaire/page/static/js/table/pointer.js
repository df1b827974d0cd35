// Mouse, touch and pen: a press becomes a tap or a drag.

import { changed } from "../game/session.js";
import { endGesture, isSpent, isStray } from "../gesture.js";
import { feltScrolls } from "../guide.js";
import { settings } from "../settings.js";
import { dropTarget, gripAt } from "./aim.js";
import {
  held,
  letGo,
  liveBoard,
  pick,
  place,
  send,
  sendUp,
  tapping,
  targetsOf,
  turnStock,
} from "./hand.js";
import { mark } from "./marks.js";
import { felt, holdStill, refit, scene, spritesFrom } from "./table.js";

/** @import {Grip} from "./hand.js" */
/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {{x: number, y: number}} start
 * @property {Grip & {onFelt?: boolean, faceDown?: boolean}} grip
 * @property {{x: number, y: number}[] | null} carried where the dragged cards set off from
 * @property {boolean} [far] they have been carried further than a thumb slips
 */

const SLOP = 7;
const RIGHT = 2;

/** @type {Press | null} */
let press = null;

/** @param {PointerEvent} event */
function point(event) {
  const { left, top } = felt.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** @param {Event} touch whether it is on the bare felt, while that scrolls to the guide */
const scrolls = ({ target }) =>
  feltScrolls() && target instanceof Element && !target.closest(".card");

/** Stop any drag, and let the cards fly back. */
function release() {
  const carrying = press?.carried;
  press = null;
  felt.classList.remove("dragging");
  holdStill(false);
  if (carrying) refit();
}

/** @param {Press} drag @param {PointerEvent} event @returns {string} the pile aimed at */
function carry(drag, event) {
  if (!scene || !drag.carried) return drag.grip.pile;
  const at = point(event);
  drag.far ||= Math.hypot(at.x - drag.start.x, at.y - drag.start.y) >= 2 * SLOP;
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
function tapped(tap, event) {
  const board = liveBoard();
  if (tap.grip.pile === "stock") return turnStock();
  if (board && !isSpent()) act(board, tap.grip, event);
}

/** @param {import("../game/board.js").Board} board @param {Press["grip"]} grip @param {PointerEvent} event */
function act(board, grip, event) {
  const up = event.button === RIGHT;
  if (held && !up) {
    const fits = targetsOf(board, held).includes(grip.pile);
    if (fits || grip.index < 0 || grip.pile === held.pile) return place(grip.pile);
  }
  // A touch anywhere in a column counts, since a thumb is blunt. A mouse must be on the card.
  if (event.pointerType === "mouse") {
    if (grip.onFelt && !held) return;
    if (grip.faceDown) return void pick({ pile: grip.pile, index: 0 });
  }
  if (up) sendUp(grip);
  else if (held || settings.tap === "pick" || tapping.asks) pick(grip);
  else send(grip);
}

felt.addEventListener("pointerdown", (event) => {
  const board = liveBoard();
  if (![0, RIGHT].includes(event.button) || !scene || !board || isStray()) return;
  const start = point(event);
  const grip = gripAt(scene, start.x, start.y);
  if (press?.carried && !event.isPrimary) return;
  release();
  if (!grip || (grip.pile === "stock" && event.button === RIGHT)) return letGo();
  // A card is drawn at once. A redeal waits to learn whether this is half of a double tap.
  if (grip.pile === "stock" && board.piles.stock.length) return turnStock();
  const begun = { pointer: event.pointerId, start, grip, carried: null };
  press = begun;
  // Some systems send no release of the right button.
  if (event.button === RIGHT) {
    press = null;
    tapped(begun, event);
  } else holdStill(true);
});

// Chrome takes a flick for a fling even where nothing scrolls, and spends the next tap on stopping it.
felt.addEventListener("touchmove", (event) => {
  if (event.cancelable && event.touches.length === 1 && !scrolls(event)) event.preventDefault();
});

// Safari zooms on a double tap wherever pinching is allowed.
felt.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

addEventListener("pointermove", (event) => {
  if (event.pointerId !== press?.pointer || !scene || press.grip.pile === "stock") return;
  if (!press.carried) {
    const { x, y } = point(event);
    if (Math.hypot(x - press.start.x, y - press.start.y) < SLOP) return;
    if (event.pointerType === "touch" && scrolls(event)) return release();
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
    // A thumb that only slid a little meant a tap. A card carried off and back is put back.
    if (!ended.far && pile === ended.grip.pile) {
      letGo();
      tapped(ended, event);
    } else {
      endGesture();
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
  holdStill(false);
});
