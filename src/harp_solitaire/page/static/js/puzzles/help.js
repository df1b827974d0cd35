// Help with a puzzle, in steps: the goal, the first card, the line.

import { route } from "../game/board.js";
import { showPlan } from "../table/arrows.js";
import { mark, markMove } from "../table/marks.js";
import { capital, label, moveInWords } from "../words.js";
import { followsLine } from "./judging.js";

export const [GOAL, FIRST_CARD, LINE] = [1, 2, 3];

/**
 * Mark on the cards what a step tells.
 * @param {import("../types.js").Puzzle} puzzle @param {import("../table/sandbox.js").Sandbox} tried
 * @param {number} step @returns {string} the same in words
 */
export function pointOut(puzzle, tried, step) {
  if (!step || tried.state !== "playing") return "";
  const done = tried.moves.length;
  const rest = followsLine(puzzle, tried.moves) ? puzzle.line.slice(done) : [];
  if (step === GOAL || !rest.length) {
    mark("hinted-target", [puzzle.words.pile]);
    return puzzle.words.goal;
  }
  if (step === FIRST_CARD) {
    mark("hinted-target");
    mark("hinted", [route(tried.board, rest[0])]);
    return `${done ? "Go on" : "Start"} with the ${rest[0].includes(":") ? label(rest[0]) : "stock"}.`;
  }
  tried.hinted = rest[0];
  markMove(rest[0]);
  showPlan(rest, done);
  return `${done + 1} of ${puzzle.line.length}. ${capital(moveInWords(rest[0]))}.`;
}
