// One gesture does one thing. A double tap or a held key never acts on what its first part uncovered.

export const DOUBLE_TAP_MS = 500;

const CONTROLS = "#table, button, a, label";
const FIRM_KEYS = ["Enter", " ", "Escape"];

/** @type {{x: number, y: number, at: number, pointerType: string, control: Element | null} | null} */
let last = null;
let [repeat, stray, followsRepeat] = [false, false, false];
/** @type {EventTarget | null} */
let keyTarget = null;

/** Whether the latest press is the second, or a later one, of quick presses on one spot. */
export const isRepeat = () => repeat;

/** Whether it is, and the one before it was on something else. */
export const isStray = () => stray;

/** @param {PointerEvent} event */
function pressed({ clientX: x, clientY: y, timeStamp: at, pointerType, target }) {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  const reach = pointerType === "mouse" ? 5 : 20;
  const soon = last?.pointerType === pointerType && at - last.at < DOUBLE_TAP_MS;
  const near = last && soon && Math.hypot(x - last.x, y - last.y) <= reach;
  followsRepeat = repeat;
  repeat = Boolean(near);
  stray = repeat && control !== last?.control;
  if (!stray) last = { x, y, at, pointerType, control };
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("pointerdown", pressed, true);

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
  "click",
  (event) => {
    // A key's or a screen reader's click has no count, and is part of no double tap.
    if (!event.detail) [repeat, stray] = [false, false];
    if (stray) swallow(event);
  },
  true,
);

addEventListener(
  "keydown",
  (event) => {
    [last, repeat, stray] = [null, false, false];
    if (!event.repeat) keyTarget = event.target;
    else if (FIRM_KEYS.includes(event.key) && event.target !== keyTarget) swallow(event);
  },
  true,
);
