import assert from "node:assert/strict";
import { test } from "node:test";
import {
  carriedOver,
  correctedStart,
  entered,
} from "../../src/harp_solitaire/page/static/js/game/correction.js";
import { History } from "../../src/harp_solitaire/page/static/js/game/history.js";
import { DECK, gameOf } from "./boards.js";

const rank = (card) => "A23456789TJQK".indexOf(card[0]);
const isRed = (card) => "HD".includes(card[1]);
const byCard = (find) => Object.fromEntries(DECK.map((card) => [card, find(card)]));

const RULES = {
  passes: 3,
  take_back: true,
  builds_on: byCard((card) =>
    DECK.filter((host) => rank(host) === rank(card) + 1 && isRed(host) !== isRed(card)),
  ),
  fills_space: DECK.filter((card) => card[0] === "K"),
  leads_run: DECK.filter((card) => card[0] === "K"),
  starts_foundation: DECK.filter((card) => card[0] === "A"),
  next_home: byCard((card) => (card[0] === "K" ? null : DECK[DECK.indexOf(card) + 1])),
};

function played(table, moves, { undone = [], home = [], base_rank = "A" } = {}) {
  const { start, rulebook } = gameOf(table);
  start.stock.push("??", "??");
  const game = {
    start: { ...start, base_rank, foundations: start.foundations.with(0, home) },
    rulebook: { ...rulebook, ...RULES },
  };
  return { game, history: new History({ ...game, moves, turns: moves.map(() => 1), undone }) };
}

function correct({ game, history }, was, card) {
  const wrong = entered(history).find((entry) => entry.card === was);
  const start = correctedStart(game, wrong, card);
  const { turns, undone, dropped } = carriedOver(history, { ...game, start });
  return { start, moves: turns.flat(), undone, dropped };
}

const TABLE = { columns: ["7S", "9C | 6H", "8D", "AD"], stock: "5S 2D KH" };
const MOVES = ["6H:2-1", "draw", "5S:w-1", "AD:4-f1", "draw", "2D:w-f1"];

test("a card that has been built on is corrected, and no move is lost", () => {
  const { start, moves, dropped } = correct(played(TABLE, MOVES), "7S", "7C");
  assert.deepEqual([start.columns[0], moves, dropped], [["7C"], MOVES, []]);
});

test("a card that has moved takes its new name into its moves, and into those to redo", () => {
  const game = played(TABLE, MOVES.slice(0, 2), { undone: [["AD:4-f1"], ["5S:w-1"]] });
  assert.deepEqual(correct(game, "6H", "6D").moves, ["6D:2-1", "draw"]);
  assert.deepEqual(correct(game, "5S", "5C").undone, [["AD:4-f1"], ["5C:w-1"]]);
});

test("only the moves that are no longer legal go", () => {
  const { moves, dropped } = correct(played(TABLE, MOVES), "7S", "JS");
  assert.deepEqual(moves, ["draw", "AD:4-f1", "draw", "2D:w-f1"]);
  assert.deepEqual(dropped, [
    { number: 1, move: "6H:2-1" },
    { number: 3, move: "5S:w-1" },
  ]);
});

test("an ace of another suit stays up, and the card that followed it does not", () => {
  const { moves, dropped } = correct(played(TABLE, MOVES), "AD", "AH");
  assert.deepEqual([moves[3], dropped], ["AH:4-f1", [{ number: 6, move: "2D:w-f1" }]]);
});

test("a foundation is corrected by its top card, and the stock makes up the difference", () => {
  const game = played(TABLE, MOVES.slice(0, 3), { home: ["AH", "2H"] });
  const listed = entered(game.history).map(({ card }) => card);
  assert.deepEqual([listed.includes("2H"), listed.includes("AH")], [true, false]);
  const higher = correct(game, "2H", "3C");
  assert.deepEqual(higher.start.foundations[0], ["AC", "2C", "3C"]);
  assert.deepEqual(
    [higher.start.stock, higher.moves],
    [["5S", "2D", "KH", "??"], MOVES.slice(0, 3)],
  );
  assert.equal(correct(game, "2H", "AH").start.stock.length, 6);
});

test("Canfield's base card sets the rank that foundations start from", () => {
  const table = { game: "canfield", columns: ["7S"], reserve: "2C" };
  const { start } = correct(played(table, [], { home: ["9H"], base_rank: "9" }), "9H", "TH");
  assert.deepEqual([start.foundations[0], start.base_rank, start.stock.length], [["TH"], "T", 2]);
});
