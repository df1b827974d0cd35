// House rules, as a player would say them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ruleInWords } from "../../src/harp_solitaire/page/static/js/words.js";
import "./english.js";

test("a house rule is said as a player would say it", () => {
  for (const [rule, value, words] of [
    ["decks", 1, "1 deck"],
    ["decks", "3", "3 decks"],
    ["columns", 8, "8 columns"],
    ["passes", 1, "1 pass"],
    ["passes", 4, "4 passes"],
    ["passes", null, "unlimited passes"],
    ["draw", [3], "draw 3"],
    ["draw", [3, 2, 1], "draw 3-2-1"],
    ["take_back", false, "no card comes back down"],
  ])
    assert.equal(ruleInWords(rule, value), words);
});
