import assert from "node:assert/strict";
import { test } from "node:test";
import { fingerprint, topOf } from "../../src/harp_solitaire/page/static/js/game/board.js";
import { History } from "../../src/harp_solitaire/page/static/js/game/history.js";
import { gameOf } from "./boards.js";

const GAME = gameOf({ columns: ["7S", "7C", "2D AC | 6H"], stock: "AH 5S 9D" });
const TURNS = [["6H:3-1", "AC:3-f1"], ["draw", "AH:w-f2"], ["draw"]];

const saved = (turns, undone = []) => ({
  ...GAME,
  moves: turns.flat(),
  turns: turns.map((turn) => turn.length),
  undone,
});

function after(...actions) {
  const history = new History(saved(TURNS));
  for (const action of actions)
    history.apply(typeof action === "string" ? { type: action } : action);
  return history;
}

const rewind = (to) => ({ type: "rewind", to });
const boardAfter = (moves) => fingerprint(new History(saved(moves.map((move) => [move]))).board);

test("a saved game opens with its turns and its cards", () => {
  const { turns, moves, board } = after();
  assert.deepEqual([turns, moves], [TURNS, TURNS.flat()]);
  const tops = ["1", "3", "f1", "f2", "w", "stock"].map((pile) => topOf(board, pile));
  assert.deepEqual(tops, ["6H", "2D", "AC", "AH", "5S", "9D"]);
});

test("undo takes back a whole turn, and turns its cards face down again", () => {
  const history = after("undo", "undo", "undo");
  assert.deepEqual([history.turns, history.undone], [[], [...TURNS].reverse()]);
  assert.deepEqual([topOf(history.board, "3"), history.board.faceDown[3]], ["6H", 2]);
});

test("redo plays the turns again in their order", () => {
  const history = after("undo", "undo", "redo");
  assert.deepEqual([history.turns, history.undone], [TURNS.slice(0, 2), [["draw"]]]);
  assert.equal(topOf(history.board, "f2"), "AH");
});

test("a new move leaves nothing to redo", () => {
  const history = after("undo", "undo", { type: "play", moves: ["6H:1-2"] });
  assert.deepEqual([history.turns, history.undone], [[TURNS[0], ["6H:1-2"]], []]);
});

test("a turn played instead of the last one replaces it, and is no undo", () => {
  const history = after("undo", "undo", { type: "play", moves: ["6H:3-2"], instead: true });
  assert.deepEqual([history.turns, history.undone], [[["6H:3-2"]], []]);
  assert.deepEqual([topOf(history.board, "1"), topOf(history.board, "2")], ["7S", "6H"]);
});

test("a rewind into a turn splits it", () => {
  const { turns, undone } = after(rewind(3));
  assert.deepEqual(
    [turns, undone],
    [
      [TURNS[0], ["draw"]],
      [["draw"], ["AH:w-f2"]],
    ],
  );
});

test("a rewind to any move shows that move's cards, and can all be redone", () => {
  const moves = TURNS.flat();
  for (let to = 0; to <= moves.length; to++) {
    const history = after(rewind(to));
    assert.deepEqual(history.moves, moves.slice(0, to));
    assert.equal(fingerprint(history.board), boardAfter(moves.slice(0, to)));
    while (history.undone.length) history.apply({ type: "redo" });
    assert.deepEqual([history.moves, fingerprint(history.board)], [moves, boardAfter(moves)]);
  }
});

test("resigning moves no card, and keeps what there is to redo", () => {
  assert.deepEqual(after("undo", "resign"), after("undo"));
});

test("turns that were saved as undone can be redone, and the saved game is not changed", () => {
  const game = saved([TURNS[0]], [TURNS[2], TURNS[1]]);
  const before = structuredClone(game);
  const history = new History(game);
  history.apply({ type: "redo" });
  history.apply({ type: "redo" });
  assert.deepEqual([history.turns, game], [TURNS, before]);
});

test("a card keeps its identity through a move, so that it can be animated", () => {
  const { boards, board } = after();
  assert.equal(board.piles[1].at(-1).id, boards[0].piles[3].at(-1).id);
});
