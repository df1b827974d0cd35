import assert from "node:assert/strict";
import { test } from "node:test";
import { dropTarget, gripAt } from "../../src/harp_solitaire/page/static/js/table/aim.js";
import { DESKTOP, RUN, SIDEWAYS, sceneOf, WINDOWS } from "./boards.js";

const TABLE = { columns: ["7S", "7C", "2D 3D | 8S 7H 6S"], stock: "AH", waste: "4C 5C" };
const SCENE = sceneOf(TABLE, DESKTOP);

/** A point just below the top edge of a card. */
function headOf({ frame, spreads }, pile, index = 0) {
  const { x, y, width } = frame.slots[pile];
  const [dx, dy] = spreads[pile].offsets[index] ?? [0, 0];
  return [x + dx + width / 2, y + dy + 0.5];
}

test("each face-up card of a column is gripped by the strip that shows", () => {
  for (const scene of WINDOWS.map((room) => sceneOf(TABLE, room))) {
    for (const index of [2, 3, 4]) {
      const grip = gripAt(scene, ...headOf(scene, "3", index));
      assert.deepEqual(grip, { pile: "3", index, loose: false });
    }
  }
});

test("a face-down card, or the felt below a column, loosely means its last card", () => {
  const [x, y] = headOf(SCENE, "3");
  const last = { pile: "3", index: 4, loose: true };
  assert.deepEqual(gripAt(SCENE, x, y), { ...last, faceDown: true });
  assert.deepEqual(gripAt(SCENE, x, SCENE.frame.floor), { ...last, onFelt: true });
});

test("other piles give their top card, and an empty one gives none", () => {
  const tops = { w: 1, stock: 0, f1: -1, 4: -1 };
  for (const [pile, index] of Object.entries(tops)) {
    assert.deepEqual(gripAt(SCENE, ...headOf(SCENE, pile)), { pile, index });
  }
});

test("a pointer may miss a pile by four pixels", () => {
  const { x, y } = SCENE.frame.slots[1];
  assert.equal(gripAt(SCENE, x - 4, y + 9).pile, "1");
  assert.equal(gripAt(SCENE, x - 5, y + 9), null);
});

test("a grip on the folded middle of a run is loose", () => {
  const scene = sceneOf({ game: "canfield", columns: [`${RUN} ${RUN}`] }, SIDEWAYS);
  const [from, to] = scene.spreads[1].folded;
  const loose = (index) => gripAt(scene, ...headOf(scene, "1", index)).loose;
  assert.deepEqual([from - 1, from, to].map(loose), [false, true, false]);
});

/** Drops a card from column 3, held by its middle, a share of the way from column 1 to column 2. */
function dropped(share, targets) {
  const { 1: first, 2: second } = SCENE.frame.slots;
  const card = { ...first, x: first.x + share * (second.x - first.x) };
  return dropTarget(SCENE, card, { x: card.x + card.width / 2, y: card.y + 9 }, "3", targets);
}

test("a dropped card goes to the pile under the pointer, if that takes it", () => {
  assert.deepEqual([dropped(0.35, ["1", "2"]), dropped(0.65, ["1", "2"])], ["1", "2"]);
});

test("a pile that takes the card wins over one that the card covers more", () => {
  assert.equal(dropped(0.35, ["2"]), "2");
});

test("a pile that the card barely touches is not meant", () => {
  assert.equal(dropped(0.12, ["2"]), "1");
});

test("a card let go over its own pile stays, though it covers one that takes it", () => {
  assert.equal(dropped(1.65, ["2"]), "3");
});

test("a card let go far from every pile goes back", () => {
  assert.equal(dropped(-5, ["1"]), "3");
});

test("each card of a fan is gripped by the part that shows", () => {
  for (const room of WINDOWS) {
    const scene = sceneOf({ game: "klondike-3", waste: "2C 4H 9S 4D" }, room);
    const { x, y } = scene.frame.slots.w;
    const corners = scene.spreads.w.offsets.slice(1);
    const gripped = corners.map(([dx, dy]) => gripAt(scene, x + dx + 2, y + dy + 2).index);
    assert.deepEqual(gripped, [1, 2, 3]);
  }
});
