// Help with a puzzle, in steps: the goal, the first card, the line.

import { caption, captionOf } from "../caption.js";
import { route } from "../game/board.js";
import { t } from "../messages.js";
import { showPlan } from "../table/arrows.js";
import { mark, markMove } from "../table/marks.js";
import { moveTitle } from "../words.js";
import { followsLine } from "./judging.js";

/** @import {Words} from "../caption.js" */

export const GOAL = 1;
const FIRST_CARD = 2;
export const LINE = 3;

/**
 * Mark on the cards what a step tells.
 * @param {import("../types.js").Puzzle} puzzle @param {import("../table/sandbox.js").Sandbox} tried
 * @param {number} step @returns {Words} the same in words
 */
export function pointOut(puzzle, tried, step) {
  if (!step || tried.state !== "playing") return "";
  const done = tried.moves.length;
  const rest = followsLine(puzzle, tried.moves) ? puzzle.line.slice(done) : [];
  if (step === GOAL || !rest.length) {
    mark("hinted-target", [puzzle.words.pile]);
    return captionOf(puzzle.words, "goal");
  }
  if (step === FIRST_CARD) {
    mark("hinted-target");
    mark("hinted", [route(tried.board, rest[0])]);
    if (!rest[0].includes(":")) return t(done ? "puzzle.go_on_stock" : "puzzle.start_stock");
    return t(done ? "puzzle.go_on_card" : "puzzle.start_card", { card: rest[0].slice(0, 2) });
  }
  tried.hinted = rest[0];
  markMove(rest[0]);
  showPlan(rest, done);
  return caption("moves.step", {
    number: done + 1,
    steps: puzzle.line.length,
    move: moveTitle(rest[0]),
  });
}
