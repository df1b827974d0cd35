// The table as a screen reader hears it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { after } from "../../src/harp_solitaire/page/static/js/game/board.js";
import {
  describePile,
  describeTurn,
} from "../../src/harp_solitaire/page/static/js/table/describe.js";
import { boardOf } from "./boards.js";

function boardWith(table) {
  const board = boardOf(table);
  return { ...board, book: { ...board.book, passes: 3, starts_foundation: ["AC"] } };
}

const BOARD = boardWith({ columns: ["2C 3C | 9H 8S", "4D | 7D", "QS"], stock: "5S", waste: "6S" });

test("a column is read from its top card down", () => {
  assert.deepEqual(
    ["1", "3", "4"].map((pile) => describePile(BOARD, pile)),
    [
      "Column 1: 8 of spades, on 9 of hearts, 2 face down",
      "Column 3: queen of spades",
      "Column 4: empty",
    ],
  );
});

test("a card that a try keeps face down is not named", () => {
  const tried = { ...after(BOARD, "7D:2-1"), faceDown: BOARD.faceDown };
  assert.equal(describePile(tried, "2"), "Column 2: 1 face down");
});

test("a turn tells each move, and what it leaves behind", () => {
  assert.equal(
    describeTurn(BOARD, ["7D:2-1", "6S:w-1", "draw"]).text,
    "7♦ from column 2 to column 1. Column 2 turns up 4 of diamonds. " +
      "6♠ from the waste to column 1. The waste is empty. Drew 5 of spades. 0 left.",
  );
});
