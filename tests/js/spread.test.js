import assert from "node:assert/strict";
import { test } from "node:test";
import { stripFor } from "../../src/harp_solitaire/page/static/js/table/frame.js";
import { DESKTOP, GAMES, PHONE, RUN, SIDEWAYS, sceneOf, TABLET, WINDOWS } from "./boards.js";

/** How far each card lies from the one before it: to the right for axis 0, and down for 1. */
const steps = ({ offsets }, axis = 1) =>
  offsets.slice(1).map((offset, at) => offset[axis] - offsets[at][axis]);

function bottomOf({ frame, spreads }) {
  const { y, height } = frame.slots[1];
  return y + spreads[1].offsets.at(-1)[1] + height;
}

for (const [game, { columns, has_reserve }] of Object.entries(GAMES)) {
  test(`in ${game} a whole run over the most hidden cards fits and can be read`, () => {
    const hidden = has_reserve ? 0 : columns - 1;
    for (const room of WINDOWS.flatMap((each) => [0, 1, 2].map((size) => ({ ...each, size })))) {
      const scene = sceneOf({ game, columns: [`${"2C ".repeat(hidden)}| ${RUN}`] }, room);
      const [{ width }, { face }] = [scene.frame.slots[1], scene.spreads[1]];
      const where = JSON.stringify(room);
      assert.ok(bottomOf(scene) <= scene.frame.floor + 1, where);
      assert.ok(Math.min(...steps(scene.spreads[1]).slice(hidden)) >= stripFor(width, face), where);
    }
  });
}

test("face-down cards lie closer than face-up ones, and are counted once they cannot be seen", () => {
  const spreadOf = (up) => sceneOf({ columns: [`${"2C ".repeat(8)}| ${up}`] }, SIDEWAYS).spreads[1];
  const [short, long] = [spreadOf("KS QH"), spreadOf(RUN)];
  assert.ok(steps(short)[0] < steps(short).at(-1));
  assert.deepEqual([short.counts, long.counts], [[], [{ text: "8", y: 0 }]]);
});

test("a run that wraps past thirteen cards folds its middle, and says how many", () => {
  const scene = sceneOf({ game: "canfield", columns: [`${RUN} ${RUN}`] }, SIDEWAYS);
  const {
    folded: [from, to],
    counts,
  } = scene.spreads[1];
  assert.ok(from === 2 && to > from && to < 24);
  assert.deepEqual(
    counts.map(({ text }) => text),
    [`+${to - from}`],
  );
  assert.ok(bottomOf(scene) <= scene.frame.floor + 1);
});

test("a run opens out to fill an upright tablet", () => {
  const scene = sceneOf({ columns: [`2C 3C 4C | ${RUN.slice(0, 29)}`] }, TABLET);
  assert.ok(steps(scene.spreads[1]).at(-1) > 0.6 * scene.frame.slots[1].width);
  assert.ok(bottomOf(scene) > 0.75 * TABLET.height);
  assert.ok(9 * scene.frame.slots[1].width > 0.9 * TABLET.width);
  assert.ok(scene.frame.slots.stock.y > 0.8 * TABLET.height);
});

test("the waste fans out as many cards as this pass draws", () => {
  const fanned = (game, pass, room = DESKTOP, axis = 0) =>
    steps(sceneOf({ game, pass, waste: "2C 3C 4C 5C" }, room).spreads.w, axis).map(Boolean);
  assert.deepEqual(fanned("harp", 1), [false, false, false]);
  assert.deepEqual(fanned("harp-rush", 1), [false, true, true]);
  assert.deepEqual(fanned("harp-rush", 2), [false, false, true]);
  assert.deepEqual(fanned("harp-rush", 3), [false, false, false]);
  assert.deepEqual(fanned("klondike-3", 9, SIDEWAYS, 1), [false, true, true]);
});

test("the reserve says how many cards it has, in fewer words on a phone", () => {
  const said = (reserve, room) =>
    sceneOf({ game: "canfield", reserve }, room).spreads.r.counts.map(({ text }) => text);
  assert.deepEqual(said("2C 3C 4C", DESKTOP), ["Reserve 3"]);
  assert.deepEqual(said("2C 3C 4C", { ...PHONE, width: 320 }), ["3 left"]);
  assert.deepEqual(said("", DESKTOP), []);
});
