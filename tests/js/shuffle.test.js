// The site deals without Python, so its shuffle must give the engine's cards. packs.json holds
// whole packs as the engine shuffles them, on both sides of each limit of its two generators.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { shuffled } from "../../src/harp_solitaire/site/js/table/shuffle.js";
import { DECK } from "./boards.js";

const PACKS = JSON.parse(readFileSync(new URL("packs.json", import.meta.url), "utf8"));

for (const { decks, deal, pack } of PACKS) {
  test(`deal ${deal} of ${52 * decks} cards is the engine's`, () => {
    assert.equal(shuffled(DECK, decks, BigInt(deal)).join(" "), pack);
  });
}
