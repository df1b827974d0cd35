import assert from "node:assert/strict";
import { test } from "node:test";
import { STRIP } from "../../src/harp_solitaire/page/static/js/table/frame.js";
import { DESKTOP, GAMES, PHONE, RUN, SIDEWAYS, sceneOf, TABLET, WINDOWS } from "./boards.js";

const frameOf = (game, room) => sceneOf({ game }, room).frame;

/** Each window with the largest words that base.css allows in it, and a title of two lines. */
const WORDY = [
  { ...PHONE, text: 1.5, title: 72 },
  { ...SIDEWAYS, text: 1.3 },
  { ...TABLET, text: 2, title: 128 },
  { ...DESKTOP, text: 1.8, title: 100 },
];

const ROOMS = [...WINDOWS, ...WORDY].flatMap((each) =>
  [0, 1, 2].flatMap((size) => [false, true].map((leftHand) => ({ ...each, size, leftHand }))),
);

/** Positions are rounded to pixels, so neighbours may share one. */
const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;

for (const game of Object.keys(GAMES)) {
  test(`in ${game} every pile has a place of its own, inside every window`, () => {
    for (const room of ROOMS) {
      const { board, frame } = sceneOf({ game }, room);
      const slots = Object.entries(frame.slots);
      assert.deepEqual(Object.keys(frame.slots).sort(), Object.keys(board.piles).sort());
      for (const [pile, slot] of slots) {
        const where = `${pile} in ${JSON.stringify(room)}`;
        assert.ok(slot.x >= 0 && slot.x + slot.width <= room.width, where);
        assert.ok(slot.y >= 0 && slot.y + slot.height <= room.height, where);
        const met = slots.filter(([, other]) => overlap(slot, other)).map(([name]) => name);
        assert.deepEqual(met, [pile], where);
      }
    }
  });
}

test("the window's shape picks the layout", () => {
  const modes = [PHONE, TABLET, SIDEWAYS, DESKTOP].map((room) => frameOf("harp", room).mode);
  assert.deepEqual(modes, ["upright", "upright", "side", "desk"]);
});

test("an upright phone has the foundations on top, and the stock under the thumb", () => {
  const { slots, floor } = frameOf("harp", PHONE);
  assert.ok(slots.f1.y < slots[1].y);
  assert.ok(slots.stock.y > floor);
});

test("the stock changes sides for a left hand, and the columns keep their order", () => {
  for (const room of WINDOWS) {
    const [right, left] = [false, true].map((leftHand) => frameOf("harp", { ...room, leftHand }));
    assert.ok(right.slots.stock.x > room.width / 2 && left.slots.stock.x < room.width / 2);
    for (const { slots } of [right, left]) assert.ok(slots[1].x < slots[2].x);
  }
});

test("smaller cards get plainer faces, and so does a player who asks for large ones", () => {
  const rooms = [PHONE, SIDEWAYS, DESKTOP, { ...DESKTOP, size: 1 }];
  const faces = rooms.map((room) => frameOf("harp", room).slots[1].face);
  assert.deepEqual(faces, ["tiny", "bold", "full", "bold"]);
});

test("each size has larger faces in every window, on cards of the same width on a phone", () => {
  const table = { columns: ["KS QH"], waste: "4C" };
  for (const room of WINDOWS) {
    const [usual, large, largest] = [0, 1, 2].map((size) => sceneOf(table, { ...room, size }));
    const strip = (scene, pile) => STRIP[scene.spreads[pile].face];
    for (const pile of ["1", "w", "f1"]) assert.ok(strip(large, pile) > strip(usual, pile), pile);
    assert.ok(strip(largest, "1") > strip(large, "1"));
    if (room === PHONE) assert.equal(largest.frame.slots[1].width, usual.frame.slots[1].width);
  }
});

test("an upright phone has taller cards, and the longest column keeps their large ranks", () => {
  const { frame, spreads } = sceneOf({ columns: [`${"2C ".repeat(8)}| ${RUN}`] }, PHONE);
  assert.deepEqual(
    [frame.slots[1].width, frame.slots[1].height, spreads[1].face],
    [40, 72, "giant"],
  );
});

test("a column too long for large faces has the usual ones, and its neighbours keep theirs", () => {
  const { spreads } = sceneOf({ columns: [RUN, "KS QH"] }, { ...SIDEWAYS, size: 1 });
  assert.deepEqual([spreads[1].face, spreads[2].face], ["bold", "tiny"]);
});

test("the reserve is smaller than a column", () => {
  const { slots } = frameOf("canfield", DESKTOP);
  assert.ok(slots.r.width < slots[1].width);
});
