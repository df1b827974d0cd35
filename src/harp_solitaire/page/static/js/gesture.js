// One gesture does one thing, whether it is made with a finger, a mouse, a key or a screen reader.
// Quick presses of one spot or one key are one gesture, and so is a held key. Its later presses
// never act on what its first uncovered.

import { keyOf } from "./shortcuts.js";

export const DOUBLE_TAP_MS = 500;

const CONTROLS = "#table, button, a, label";
/** The keys that press whatever has the focus. */
const CLICKING_KEYS = ["enter", " "];

/**
 * @typedef {object} Press
 * @property {string} way the kind of pointer, or the key
 * @property {number} at
 * @property {EventTarget | null} control
 * @property {number} [x]
 * @property {number} [y]
 */

/** @type {Press | null} */
let last = null;
/** A screen reader's latest click. Scripts click in the same way, so it ends no other gesture. @type {Press | null} */
let lastClick = null;
let [repeat, stray, followsRepeat] = [false, false, false];
/** When the latest press came, and when one last moved a card. */
let [pressedAt, movedAt] = [0, -Infinity];

/** Whether the latest press is the second, or a later one, of its gesture. */
export const isRepeat = () => repeat;

/** Whether it is, and the one before it was on something else. */
export const isStray = () => stray;

/** Whether it is, and the gesture has just moved a card. Many players press twice from habit. */
export const isSpent = () => repeat && pressedAt - movedAt < DOUBLE_TAP_MS;

/** The latest press has moved a card. */
export function spend() {
  movedAt = pressedAt;
}

/** The latest press has become a drag, which is no part of a double tap. */
export function endGesture() {
  last = null;
}

/** @param {Press} press @param {Press | null} before */
function follows({ way, at, x = 0, y = 0 }, before) {
  if (before?.way !== way || at - before.at >= DOUBLE_TAP_MS) return false;
  return Math.hypot(x - (before.x ?? 0), y - (before.y ?? 0)) <= (way === "mouse" ? 5 : 20);
}

/** @param {Press} press @param {boolean} again @param {boolean} aimed at a control, as a shortcut is not */
function record(press, again, aimed) {
  followsRepeat = repeat;
  repeat = again;
  stray = again && aimed && press.control !== last?.control;
  pressedAt = press.at;
  if (!stray) last = press;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener(
  "pointerdown",
  ({ clientX: x, clientY: y, timeStamp: at, pointerType: way, target }) => {
    const control = target instanceof Element ? target.closest(CONTROLS) : null;
    const press = { way, at, control, x, y };
    record(press, follows(press, last), true);
  },
  true,
);

// The system counts a mouse's clicks, but some start again after three.
addEventListener(
  "mousedown",
  (event) => {
    repeat &&= event.detail > 1 || followsRepeat;
    if (stray) event.preventDefault();
  },
  true,
);

addEventListener(
  "keydown",
  (event) => {
    const press = { way: keyOf(event), at: event.timeStamp, control: event.target };
    // Escape is pressed twice on purpose, to leave two screens.
    const aimed = CLICKING_KEYS.includes(press.way) || (press.way === "escape" && event.repeat);
    record(press, event.repeat || follows(press, last), aimed);
    if (stray) swallow(event);
  },
  true,
);

addEventListener(
  "click",
  (event) => {
    const { detail, timeStamp: at, target: control } = event;
    const byKey = last && CLICKING_KEYS.includes(last.way) && at - last.at < DOUBLE_TAP_MS;
    // Only a pointer's click has a count.
    if (!detail && !byKey) {
      const press = { way: "click", at, control };
      [repeat, stray] = [follows(press, lastClick) && control === lastClick?.control, false];
      [lastClick, pressedAt] = [press, at];
    }
    if (stray && detail) swallow(event);
  },
  true,
);
