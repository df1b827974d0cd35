import assert from "node:assert/strict";
import { test } from "node:test";
import { keyOf } from "../../src/harp_solitaire/page/static/js/shortcuts.js";
import { read, scripts } from "./scripts.js";

/** What a layout types, on which key, whether with Shift, and the shortcut that it means. */
const LAYOUTS = {
  QWERTY: [
    ["D", "KeyD", true, "d"],
    ["!", "Digit1", true, "!"],
    ["ArrowUp", "ArrowUp", false, "arrowup"],
  ],
  Russian: [
    ["в", "KeyD", false, "d"],
    ["Я", "KeyZ", true, "z"],
    ["?", "Digit7", true, "?"],
  ],
  Hebrew: [
    ["ג", "KeyD", false, "d"],
    ["'", "KeyW", false, "w"],
  ],
  Arabic: [
    ["ي", "KeyD", false, "d"],
    ["؟", "Slash", true, "?"],
    ["٣", "Digit3", false, "3"],
  ],
  Dvorak: [
    ["d", "KeyH", false, "d"],
    ["z", "Slash", false, "z"],
    [";", "KeyZ", false, ";"],
  ],
  AZERTY: [
    ["z", "KeyW", false, "z"],
    ["é", "Digit2", false, "2"],
    ["2", "Digit2", true, "2"],
  ],
  BÉPO: [["é", "KeyW", false, "é"]],
};

for (const [layout, keys] of Object.entries(LAYOUTS)) {
  test(`the shortcuts work on ${layout}`, () => {
    for (const [key, code, shiftKey, meant] of keys)
      assert.equal(keyOf({ key, code, shiftKey }), meant);
  });
}

test("no script reads a key for itself", () => {
  const listeners = scripts.filter(({ path }) => /"key(down|up)"/.test(read(path)));
  assert.ok(listeners.length > 3);
  const readers = listeners.filter(({ path }) =>
    /\bevent\.(key|code)\b|\(\{ (key|code)\b/.test(read(path)),
  );
  assert.deepEqual(
    readers.map(({ path }) => path),
    [],
  );
});
