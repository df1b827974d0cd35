// The figures in a hint's list and in a review, and the words that go with them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { less } from "../../src/harp_solitaire/page/static/js/advice/chances.js";
import {
  aboutTheFigures,
  gapInFull,
  gapInShort,
} from "../../src/harp_solitaire/page/static/js/advice/gaps.js";
import { formats } from "../../src/harp_solitaire/page/static/js/messages.js";
import {
  evenedOut,
  mistakeFigures,
  verdict,
} from "../../src/harp_solitaire/page/static/js/review/verdicts.js";
import "./english.js";

const HINTED = { move: "6D:1-4", chance: 0.71, noise: 0.03 };
const drawing = (chance, noise) => ({ move: "draw", chance, noise });

/** What a review says of a draw from 71%. */
function ofDraw({ coachs = "draw", cost = 0, luck = 0, next = less(0.71, cost) }) {
  const analysis = {
    chances: [0.71, next],
    costs: [cost],
    luck: [luck],
    noise: [0.03],
    advised: [coachs],
  };
  return `${verdict({ ...analysis, rough: false }, "draw", 0)}`;
}

test("every chance less every cost is shown as the difference of their figures", () => {
  for (let chance = 0; chance <= 100; chance++)
    for (let cost = 0; cost <= chance; cost++)
      assert.equal(formats().percent(less(chance / 100, cost / 100)), `${chance - cost}%`);
});

test("a gap up to the noise is about the same, and beyond it has its points", () => {
  const gaps = [0.63, 0.64, 0.71, 0.78, 0.79].map((to) => gapInShort(drawing(to, 0.07), HINTED));
  assert.deepEqual(gaps, ["8 points less", ...Array(3).fill("about the same"), "8 points more"]);
  assert.equal(gapInShort(drawing(0.68, 0.03), HINTED), "about the same");
});

test("the list explains a wide gap that it calls about the same, and points if it gives any", () => {
  const about = (...listed) => `${aboutTheFigures([HINTED, ...listed], HINTED)}`;
  assert.equal(about(drawing(0.75, 0.2)), "These are estimates.");
  assert.equal(about(drawing(0.5, 0.2)), "These are estimates. A point is one game in 100.");
  assert.match(about(drawing(0.76, 0.2)), /^These estimates are rough here, .* the same.$/);
  assert.match(about(drawing(0.6, 0.2), drawing(0.6, 0.03)), /rough here, .* one game in 100.$/);
});

test("a strong hint's own noise counts too", () => {
  assert.equal(gapInShort(drawing(0.77, 0.03), { ...HINTED, noise: 0.06 }), "about the same");
});

test("a card that is asked about gets both chances, unless they are about the same", () => {
  const [same, worse, better] = [0.69, 0.55, 0.8].map(
    (chance) => `${gapInFull(drawing(chance, 0.03), HINTED)}`,
  );
  assert.match(same, /about the same as the hint. The coach wins 69% after it.$/);
  assert.match(worse, /wins 55% after it, and 71% after the hint. That is 16 points less.$/);
  assert.match(better, /wins 80% after it, and only 71% after the hint. That is 9 points more.$/);
});

test("a small cost is about the same, and a larger one is only a may-be", () => {
  assert.equal(ofDraw({}), "The coach wins 71% from here. This is the coach’s move.");
  assert.match(
    ofDraw({ coachs: "6D:1-4", cost: 0.03 }),
    /71% from here.* the same as the coach’s: 6♦/,
  );
  assert.match(
    ofDraw({ coachs: "6D:1-4", cost: 0.04 }),
    /71% before it, and 67% after.* may be 4 points better: 6♦/,
  );
});

test("luck is told only if it is notable and the graph goes its way", () => {
  assert.match(ofDraw({ luck: 0.05, next: 0.8 }), /A lucky card: the coach then wins 80%.$/);
  assert.match(ofDraw({ luck: -0.2, next: 0.67 }), /An unlucky card: the coach then wins 67%.$/);
  for (const turn of [
    { luck: 0.049, next: 0.9 },
    { luck: 0.2, next: 0.71 },
    { luck: 0.2, next: 0.74 },
    { luck: -0.2, next: 0.68 },
    { luck: 0.2, next: 0.6 },
    { luck: -0.2, cost: 0.16, next: 0.55 },
    { luck: -0.2, cost: 0.16, next: 0.6 },
  ])
    assert.doesNotMatch(ofDraw(turn), /lucky/);
});

test("a large step is told even where it is neither luck nor a cost beyond the noise", () => {
  assert.match(ofDraw({ luck: 0.01, next: 0.57 }), /With the new card, the coach wins 57%.$/);
  assert.doesNotMatch(ofDraw({ luck: 0.01, next: 0.67 }), /new card/);
  const advised = ["6D:1-4"];
  const rough = { chances: [0.99, 0.91], costs: [0.08], luck: [0], noise: [0.09], advised };
  assert.match(`${verdict(rough, "draw", 0)}`, /99% before it, and 91% after.*about the same/);
});

test("a mistake's figures are before its card, whose luck comes after them", () => {
  const analysis = { chances: [0.71, 0.62], costs: [0.16], luck: [0.09] };
  assert.equal(
    `${mistakeFigures(analysis, { at: 0, cost: 0.16 })}`,
    "The coach wins 71% before it, and 55% after. A lucky card: the coach then wins 62%.",
  );
});

test("a review gives the hint's figure where its own is more than the least noise away", () => {
  const analysis = { chances: [0.78, 0.78, 0.78, 0.78], estimates: [0.63, null, 0.81, 0.82] };
  const said = [0, 1, 2, 3].map((at) => evenedOut(analysis, at));
  assert.deepEqual(
    said.map((words) => `${words}`.split(". ")[0]),
    ["Hint says 63% here", "false", "false", "Hint says 82% here"],
  );
});

test("under house rules a verdict is the coach's move alone", () => {
  const analysis = { rough: true, advised: ["draw", "AS:2-f1", null] };
  assert.deepEqual(
    [0, 1, 2].map((at) => `${verdict(analysis, "draw", at)}`),
    ["This is the coach’s move.", "The coach’s move: A♠ from column 2 to a foundation.", ""],
  );
});
