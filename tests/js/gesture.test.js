import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

// The module listens to the window as it loads. Node has events, but no window and no elements.
const window = new EventTarget();
globalThis.addEventListener = window.addEventListener.bind(window);
globalThis.Element = class {
  closest() {
    return this;
  }
};
const { DOUBLE_TAP_MS, endGesture, isRepeat, isSpent, isStray, spend } = await import(
  "../../src/harp_solitaire/page/static/js/gesture.js"
);

const [BUTTON, TABLE] = [new Element(), new Element()];

/** Sends an event, and tells whether it got through to the page's own listeners. */
function send(type, fields) {
  const event = new Event(type, { cancelable: true });
  for (const [name, value] of Object.entries(fields)) Object.defineProperty(event, name, { value });
  let heard = false;
  const listener = () => {
    heard = true;
  };
  window.addEventListener(type, listener);
  window.dispatchEvent(event);
  window.removeEventListener(type, listener);
  return heard && !event.defaultPrevented;
}

/** A press and its click. `count` is the system's own count of a mouse's clicks. */
function press(timeStamp, { x = 0, target = BUTTON, pointerType = "touch", count = 1 } = {}) {
  send("pointerdown", { clientX: x, clientY: 0, timeStamp, pointerType, target });
  if (pointerType === "mouse") send("mousedown", { detail: count });
  return send("click", { detail: count, timeStamp });
}

const key = (name, target, repeat = false, timeStamp = 0) =>
  send("keydown", { key: name, target, repeat, timeStamp });

// Another key ends a gesture.
beforeEach(() => key("Shift", TABLE));

function repeats(...presses) {
  key("Shift", TABLE);
  return presses.map((each) => {
    press(...each);
    return isRepeat();
  });
}

test("a second tap is a repeat only if it comes soon", () => {
  assert.deepEqual(repeats([0], [DOUBLE_TAP_MS - 1]), [false, true]);
  assert.deepEqual(repeats([0], [DOUBLE_TAP_MS]), [false, false]);
});

test("a finger may wander further than a mouse", () => {
  const second = (pointerType, x) =>
    repeats([0, { pointerType }], [100, { pointerType, x, count: 2 }])[1];
  assert.deepEqual([second("touch", 20), second("touch", 21)], [true, false]);
  assert.deepEqual([second("mouse", 5), second("mouse", 6)], [true, false]);
});

test("a tap and then a click are two gestures", () => {
  assert.deepEqual(repeats([0], [100, { pointerType: "mouse", count: 2 }]), [false, false]);
});

test("the system decides what a double click is, but not that a fourth click starts afresh", () => {
  const clicks = (...counts) =>
    repeats(...counts.map((count, at) => [100 * at, { pointerType: "mouse", count }]));
  assert.deepEqual(clicks(1, 1), [false, false]);
  assert.deepEqual(clicks(1, 2, 3, 1), [false, true, true, true]);
});

test("a double tap on one button clicks it twice", () => {
  assert.deepEqual([press(0), press(100), isStray()], [true, true, false]);
});

test("a double tap does not click what its first tap uncovered", () => {
  assert.deepEqual([press(0), press(100, { target: TABLE }), isStray()], [true, false, true]);
});

test("a player who goes on tapping gets through once the double tap's time is over", () => {
  press(0);
  const later = [200, 400, 600].map((at) => press(at, { target: TABLE }));
  assert.deepEqual(later, [false, false, true]);
});

test("a screen reader's click is part of no double tap", () => {
  press(0);
  press(100, { target: TABLE });
  assert.deepEqual([send("click", { detail: 0 }), isRepeat()], [true, false]);
});

test("a held Enter, space or Escape does not act on what takes the focus", () => {
  for (const name of ["Enter", " ", "Escape"]) {
    const heard = [key(name, BUTTON), key(name, BUTTON, true), key(name, TABLE, true)];
    assert.deepEqual(heard, [true, true, false]);
  }
});

test("a held arrow goes on moving the focus", () => {
  assert.deepEqual([key("ArrowRight", BUTTON), key("ArrowRight", TABLE, true)], [true, true]);
});

test("a key is a repeat if the same key came just before", () => {
  const again = (name, at) => key(name, TABLE, false, at) && isRepeat();
  const presses = [
    again("d", 0),
    again("d", 120),
    again("d", 120 + DOUBLE_TAP_MS),
    again("f", 700),
  ];
  assert.deepEqual(presses, [false, true, false, false]);
});

test("a quick second Enter or space does not press what took the focus, but Escape goes on", () => {
  const second = (name) => key(name, BUTTON) && key(name, TABLE, false, 120);
  assert.deepEqual(["Enter", " ", "Escape"].map(second), [false, false, true]);
});

test("the click that a key makes belongs to that key's gesture", () => {
  const enter = (timeStamp) => {
    key("Enter", BUTTON, false, timeStamp);
    send("click", { detail: 0, timeStamp });
    return isRepeat();
  };
  assert.deepEqual([0, 120, 1000].map(enter), [false, true, false]);
});

test("a screen reader's quick clicks on one control are a gesture", () => {
  const click = (timeStamp, target) =>
    send("click", { detail: 0, timeStamp, target }) && isRepeat();
  assert.deepEqual(
    [click(5000, TABLE), click(5120, TABLE), click(5240, BUTTON)],
    [false, true, false],
  );
});

test("a gesture that has moved a card is spent for a moment", () => {
  key("f", TABLE, false, 9000);
  spend();
  const later = [9200, 9400, 9600].map((at) => key("f", TABLE, false, at) && isSpent());
  assert.deepEqual(later, [true, true, false]);
});

test("a tap where a drag began is a gesture of its own", () => {
  press(0);
  endGesture();
  press(100);
  assert.equal(isRepeat(), false);
});
